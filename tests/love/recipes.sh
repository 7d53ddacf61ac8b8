#!/bin/sh
# Runs the manual's `lua love` examples: the recipes packed in a .love with a word list, and the
# tutorial's game, which needs a display.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
examples() { awk '/^```/ { inside = ($0 == "```lua love"); next } inside' "$1"; }
mkdir "$work/tutorial"
examples docs/engines.md >"$work/main.lua"
examples docs/tutorial-love.md >"$work/tutorial/main.lua"
cd "$work"

grep -q newThread main.lua
echo 'print("the recipes ran"); love.event.quit()' >>main.lua
printf 'tile\nrace\n' >words.txt
cat >conf.lua <<'END'
function love.conf(t) t.window, t.modules.graphics, t.modules.audio = false, false, false end
function love.errorhandler(message) print(message) end
END
python3 -m zipfile -c game.love main.lua conf.lua words.txt
XDG_DATA_HOME=$work love game.love >output
grep 'the recipes ran' output || { cat output; exit 1; }

# Appended to the tutorial's own file, this sees its locals. It plays as the page says to.
cat >>tutorial/main.lua <<'END'
local function click(row, col)
   love.mousepressed(camera.x + (col + 0.5) * camera.tile, camera.y + (row + 0.5) * camera.tile)
   love.draw()
end

local function put(letter, row, col)
   local at = assert(table.concat(game.hand):find(letter))
   love.mousepressed((at - 0.5) * TILE, TABLE_HEIGHT + TILE / 2)
   click(row, col)
   assert(game.grid:at(row, col) == letter, "a click places the chosen tile")
end

function love.update()
   love.keypressed("space")
   assert(notice, "a refusal is shown")
   love.keypressed("t")
   love.keypressed("u")
   love.keypressed("h")
   assert(#game.grid > 0, "a hint lays tiles")
   love.keypressed("u")
   put("i", 0, 0)
   click(0, 0)
   assert(#game.grid == 0, "a click lifts a tile")
   put("i", 0, 0)
   put("n", 0, 1)
   put("k", 0, 2)
   love.keypressed("space")
   put("p", 0, -1)
   love.keypressed("space")
   put("t", 1, 0)
   assert(game.finished, "the game is finished")
   print("the tutorial ran")
   love.event.quit()
end
END
cat >tutorial/conf.lua <<'END'
function love.conf(t) t.modules.audio = false end
function love.errorhandler(message) print(message) end
END
XDG_DATA_HOME=$work love tutorial >output || true
grep 'the tutorial ran' output || { cat output; exit 1; }
