# For the checks to source: $checkout is where they began, and $work a folder that goes when they end.
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }
}
