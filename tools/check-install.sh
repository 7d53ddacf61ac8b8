#!/bin/sh
# Usage: check-install.sh PYTHON LUA [OTHER_LUA...]
# Installs the wheel and the rock from a source archive, deletes the sources, and runs the demos.
set -eu
python=$1
lua=$2
shift 2
. tools/scratch.sh

expect_files() {
    folder=$1
    shift
    for name in "$@"; do
        find "$folder" -name "$name" | grep -q . || { echo "$folder lacks $name"; exit 1; }
    done
}

# make_rock LUA TREE [VARIABLE=VALUE...]. LuaJIT calls itself 5.1, so the headers are named too.
make_rock() {
    version=$("$1" -e 'print(_VERSION:sub(5))')
    headers=$(pkg-config --cflags-only-I "$1" | sed 's/^-I//; s/ .*//')
    tree=$work/$2
    shift 2
    quietly luarocks --lua-version "$version" --tree "$tree" make LUA_INCDIR="$headers" "$@"
}

# run_demo LUA TREE
run_demo() {
    LUA_CPATH="$(echo "$2"/lib*/lua/*)/?.so" "$1" "$checkout/examples/demo.lua" >lua.txt
    diff python.txt lua.txt
}

# The archive holds a subset of the checkout, so this tests MANIFEST.in as well.
tools/make-sdist.sh "$python" "$work"
cd "$work"
tar -xzf kumimoji-*.tar.gz
mv kumimoji-*/ source

cd source
# Optimising is most of a build's time, and `make test-packages` covers it.
quietly env CFLAGS=-O0 "$python" -m pip install --target "$work/wheel" .
make_rock "$lua" rock CFLAGS=-O0
for other in "$@"; do make_rock "$other" "rock-$other" CFLAGS=-O0; done
cd "$work"
rm -rf source

for folder in wheel rock; do
    expect_files $folder LICENSE NOTICE.md LICENSE-SCOWL.txt LICENSE-EDRDG.txt LICENSE-LDNOOBW.txt \
        LICENSE-WordNet.txt
done
expect_files wheel py.typed _core.pyi
expect_files rock kumimoji.lua

# -S and a bare LUA_CPATH hide every other copy of the modules.
PYTHONPATH=wheel "$python" -S "$checkout/examples/demo.py" >python.txt
run_demo "$lua" rock
PYTHONPATH=wheel "$python" -S -m kumimoji words --define mice | grep -q rodent
LUA_CPATH="$(echo rock/lib*/lua/*)/?.so" "$lua" -e 'assert(require("kumimoji.dictionary").define("mice"))'
for other in "$@"; do run_demo "$other" "rock-$other"; done
echo "the wheel and the rock ($lua${*:+ $*}) both work outside the checkout"
