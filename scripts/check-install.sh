#!/bin/sh
# Usage: check-install.sh PYTHON LUA
# Installs the wheel and the rock from a source archive, deletes the sources, and runs the demos.
set -eu
python=$1
lua=$2
checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

quietly() {
    "$@" >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }
}

expect_files() {
    folder=$1
    shift
    for name in "$@"; do
        find "$folder" -name "$name" | grep -q . || { echo "$folder lacks $name"; exit 1; }
    done
}

# The archive holds a subset of the checkout, so this tests MANIFEST.in as well.
mkdir "$work/copy"
tar -c --exclude=./build --exclude='./.?*' --exclude='*.so' --exclude='*.egg-info' \
    --exclude=__pycache__ . | tar -x -C "$work/copy"
cd "$work/copy"
quietly "$python" -c 'from setuptools import build_meta; build_meta.build_sdist("..")'
cd "$work"
tar -xzf kumimoji-*.tar.gz
mv kumimoji-*/ source

cd source
quietly "$python" -m pip install --target "$work/wheel" .
quietly luarocks --lua-version "$("$lua" -e 'print(_VERSION:sub(5))')" --tree "$work/rock" make
cd "$work"
rm -rf copy source

for folder in wheel rock; do
    expect_files $folder LICENSE NOTICE.md LICENSE-SCOWL.txt LICENSE-EDRDG.txt
done
expect_files wheel py.typed _core.pyi
expect_files rock kumimoji.lua

# -S and a bare LUA_CPATH hide every other copy of the modules.
PYTHONPATH=wheel "$python" -S "$checkout/examples/demo.py" >python.txt
LUA_CPATH="$(echo rock/lib*/lua/*)/?.so" "$lua" "$checkout/examples/demo.lua" >lua.txt
diff python.txt lua.txt
echo "the wheel and the rock both work outside the checkout"
