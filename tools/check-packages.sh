#!/bin/sh
# Usage: check-packages.sh PYTHON LUA VERSION FOLDER WHEEL, with absolute paths
# Installs WHEEL, FOLDER's sdist and rock, and the last commit from a git URL, outside the checkout.
# Each must run the README's example and report VERSION, and Python's must run the command too.
set -eu
python=$1
lua=$2
version=$3
dist=$4
wheel=$5
. tools/scratch.sh
cd "$work"
unset PYTHONPATH

# first_example LANGUAGE
first_example() {
    awk -v fence='```'"$1" '$0 == fence {on = 1; next} on && $0 == "```" {exit} on' \
        "$checkout/README.md" | grep .
}

# check_python NAME SOURCE. Optimising is most of a build's time, and the wheel covers it.
check_python() {
    "$python" -m venv --without-pip "$1"
    quietly env CFLAGS=-O0 "$python" -m pip --python "$1/bin/python" install --no-cache-dir "$2"
    "$1/bin/python" example.py
    "$1/bin/python" -c "import importlib.metadata as installed, kumimoji
assert kumimoji.version == installed.version('kumimoji') == '$version'"
    quietly "$1/bin/kumimoji" solve snowy
    echo "Python works from the $1"
}

# check_lua NAME SOURCE. LuaJIT calls itself 5.1, so the headers are named too.
check_lua() {
    headers=$(pkg-config --cflags-only-I "$lua" | sed 's/^-I//; s/ .*//')
    quietly luarocks --lua-version "$("$lua" -e 'print(_VERSION:sub(5))')" --tree "$work/$1" \
        install "$2" LUA_INCDIR="$headers" CFLAGS=-O0
    LUA_CPATH="$(echo "$1"/lib*/lua/*)/?.so" \
        "$lua" -e "assert(require('kumimoji').version == '$version')" example.lua
    echo "Lua works from the $1"
}

first_example python >example.py
first_example lua >example.lua
check_python wheel "$wheel"
check_lua rock "$dist/kumimoji-$version-1.src.rock"
check_python sdist "$dist/kumimoji-$version.tar.gz"

if [ ! -e "$checkout/.git" ] || [ "$(git -C "$checkout" rev-parse --is-shallow-repository)" = true ]; then
    echo "this is not a full git checkout, so no git URL was tried"
    exit
fi
# With its history, since pip never finishes cloning a shallow repository.
git init --quiet --bare kumimoji
git -C kumimoji fetch --quiet "file://$checkout" HEAD:refs/heads/tested
git -C kumimoji symbolic-ref HEAD refs/heads/tested
url=git+file://$work/kumimoji
"$checkout/tools/make-rockspec.sh" "$version" "$url" kumimoji >"kumimoji-$version-1.rockspec"
check_lua git-rockspec "kumimoji-$version-1.rockspec"
check_python git-url "$url"
