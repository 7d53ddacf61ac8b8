#!/bin/sh
# Usage: need.sh NAME...
# Makes sure that each named tool is present. What is missing is installed with apt-get if that can
# be done without a password, and is otherwise named in one line.
set -eu

has() {
    command -v "$1" >/dev/null
}

has_python() {
    "${PYTHON:-python3}" -c '
import ensurepip, os, sys, sysconfig
header = os.path.join(sysconfig.get_path("include"), "Python.h")
sys.exit(sys.version_info < (3, 11) or not os.path.exists(header))'
}

is_present() {
    case $1 in
    cc) echo '#include <stdio.h>' | ${CC:-cc} -E - ;;
    python) has_python ;;
    lua5.? | luajit) has "$1" && pkg-config --exists "$1" ;;
    locales) has localedef && [ -f /usr/share/i18n/locales/de_DE ] ;;
    lua-socket) lua5.4 -e 'require "socket"' ;;
    dkjson) lua5.4 -e 'require "dkjson"' ;;
    arm64-cc) echo '#include <stdio.h>' | aarch64-linux-gnu-gcc -E - ;;
    armv7-cc) echo '#include <stdio.h>' | arm-linux-gnueabihf-gcc -E - ;;
    x86-cc) echo '#include <stdio.h>' | i686-linux-gnu-gcc -E - ;;
    libfuzzer) echo 'int LLVMFuzzerTestOneInput;' | clang -fsanitize=fuzzer -xc - -o /dev/null ;;
    musl) has musl-gcc ;;
    mingw-w64) has x86_64-w64-mingw32-gcc ;;
    qemu-user) has qemu-aarch64 ;;
    xvfb) has xvfb-run && has xauth ;;
    kana-font) fc-list :lang=ja | grep -q . ;;
    scowl | edict) [ -d "/usr/share/dict/$1" ] || [ -d "/usr/share/$1" ] ;;
    wordnet-base) [ -f /usr/share/wordnet/data.noun ] ;;
    wngerman | wspanish | wbulgarian) [ -f "/usr/share/dict/${1#w}" ] ;;
    *) has "$1" ;;
    esac >/dev/null 2>&1
}

debian_packages() {
    case $1 in
    cc) echo gcc libc6-dev ;;
    python) echo python3 python3-dev python3-venv ;;
    lua5.?) echo "$1" "lib$1-dev" pkg-config ;;
    luajit) echo luajit libluajit-5.1-dev pkg-config ;;
    dkjson) echo lua5.4 lua-dkjson ;;
    arm64-cc) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
    armv7-cc) echo gcc-arm-linux-gnueabihf libc6-dev-armhf-cross ;;
    x86-cc) echo gcc-i686-linux-gnu libc6-dev-i386-cross ;;
    libfuzzer) echo clang libclang-rt-dev ;;
    musl) echo musl-tools ;;
    ninja) echo ninja-build ;;
    wine) echo wine wine64 ;;
    mingw-w64) echo gcc-mingw-w64-x86-64 ;;
    busted) echo lua-busted ;;
    xvfb) echo xvfb xauth libgl1 libgl1-mesa-dri ;;
    kana-font) echo fontconfig fonts-ipafont-gothic ;;
    luacheck) echo lua-check ;;
    *) echo "$1" ;;
    esac
}

missing_packages() {
    for name in "$@"; do
        is_present "$name" || debian_packages "$name"
    done | xargs
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

install_packages() {
    has apt-get && as_root true 2>/dev/null || return 0
    echo "installing $1"
    install="apt-get install -qq --no-install-recommends $1"
    # Parallel make jobs may get here together, and apt-get gives up if another copy is running.
    as_root flock "$0" env DEBIAN_FRONTEND=noninteractive \
        sh -c "$install 2>/dev/null || { apt-get update -qq; $install; }" >/dev/null || true
}

packages=$(missing_packages "$@")
[ -n "$packages" ] || exit 0
install_packages "$packages"

packages=$(missing_packages "$@")
[ -n "$packages" ] || exit 0
case $packages in *python3*) note=" (Python must be 3.11 or later)" ;; esac
echo "Please install these Debian packages, or your system's equivalents: $packages${note:-}" >&2
exit 1
