#!/bin/sh
# Usage: check-cmake.sh
# Installs the C library and the Lua module, static and shared, and builds the C example against
# the installed copies, by CMake and by pkg-config. Then it builds a project that has them inside.
set -eu
. tools/scratch.sh
cd "$work"

# build FOLDER SOURCE OPTION... Optimising is most of a build's time, and other checks cover it.
build() {
    folder=$1
    source=$2
    shift 2
    quietly cmake -G Ninja -B "$folder" -S "$source" -DCMAKE_BUILD_TYPE=None "$@"
    quietly cmake --build "$folder"
}

LUA_CPATH="$checkout/build/lua5.4/?.so" lua5.4 - >expected <<'END'
print(require("kumimoji").generate(44, {hand_size = 3}):start():autoplay("expert").grid)
print("Finished")
END

for shared in OFF ON; do
    build "library-$shared" "$checkout" -DKUMIMOJI_SHARED=$shared -DKUMIMOJI_LUA=MODULE \
        -DLUA_INCLUDE_DIR="$(pkg-config --cflags-only-I lua5.4 | sed 's/^-I//; s/ .*//')"
    quietly cmake --install "library-$shared" --prefix "$work/elsewhere"
    prefix=$work/prefix-$shared
    mv elsewhere "$prefix"
    rm -r "library-$shared"

    build "example-$shared" "$checkout/examples/c" -DCMAKE_PREFIX_PATH="$prefix"
    "example-$shared/deal" | diff expected -

    libraries=$(dirname "$prefix"/lib*/pkgconfig)
    flags=$(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs kumimoji)
    ${CC:-cc} "$checkout/examples/c/deal.c" $flags -o deal
    LD_LIBRARY_PATH=$libraries ./deal | diff expected -

    LUA_CPATH="$prefix/lib/lua/5.4/?.so" lua5.4 -e 'assert(require("kumimoji").dictionary.define("cat")[1])'
done

# The shared library offers all that the headers declare, and no more.
cat "$prefix"/include/kumimoji/*.h | ${CC:-cc} -fpreprocessed -E -P - 2>/dev/null | tr '\n' ' ' |
    grep -oE 'KM_API [^;([]*' | grep -oE 'km_\w+$' | sort -u >declared
nm -D --defined-only "$libraries/libkumimoji.so" | awk '{print $3}' | sort | diff declared -

build parent "$checkout/tests/platforms/parent" -DCHECKOUT="$checkout"
parent/deal | diff expected -
LUA_CPATH= parent/host "$checkout/examples/embed/game.lua" | grep -q '^Finished'
echo "CMake installs both kinds of library, and works under add_subdirectory"
