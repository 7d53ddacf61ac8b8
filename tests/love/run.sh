#!/bin/sh
# Plays examples/love in the real LÖVE; `make test-love` gives it a display and the module.
# With SCREENSHOTS set to a folder, each screen is saved there in both themes.
set -eu

XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
trap 'rm -rf "$XDG_DATA_HOME"' EXIT
here=$(cd "$(dirname "$0")" && pwd)

for scenario in first_half second_half wilds_and_marks kana; do
    SCENARIO=$scenario love "$here"
done
SCENARIO=no_font KUMIMOJI_FONT="$XDG_DATA_HOME/missing.ttf" love "$here"

for scenario in party race nonogram tsunagi; do
    rm -rf "${XDG_DATA_HOME:?}/love"
    SCENARIO=$scenario love "$here"
    rm -rf "${XDG_DATA_HOME:?}/love"
    SCENARIO=$scenario PHONE=1 love "$here"
done
rm -rf "${XDG_DATA_HOME:?}/love"
for scenario in hints_alone held_enter killed revived; do
    SCENARIO=$scenario PHONE=1 love "$here"
done
rm -f "$XDG_DATA_HOME"/love/*/*
cp "$here"/../fixtures/game-folder/* "$XDG_DATA_HOME"/love/*/
SCENARIO=pinned love "$here"
