-- LÖVE's own font has no kana, so those come from the system, or from the file in KUMIMOJI_FONT.
local fonts = {}

local KANA = {
   "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
   "/usr/share/fonts/truetype/fonts-japanese-gothic.ttf",
   "/System/Library/Fonts/ヒラギノ角ゴシック W4.ttc",
   "/System/Library/Fonts/Hiragino Sans GB.ttc",
   "C:/Windows/Fonts/YuGothM.ttc",
   "C:/Windows/Fonts/msgothic.ttc",
}
local BOLD = {
   "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf",
   "/System/Library/Fonts/Supplemental/Verdana Bold.ttf",
   "C:/Windows/Fonts/verdanab.ttf",
}

-- love.filesystem sees only the game's own folders, so a system font is read with io.
local function read_font(path, sample)
   local file = io.open(path, "rb")
   if not file then return nil end
   local bytes = file:read("*a")
   file:close()
   if not bytes or bytes == "" then return nil end
   local data = love.filesystem.newFileData(bytes, "font.ttf")
   local loaded, font = pcall(love.graphics.newFont, data, 12)
   return loaded and font:hasGlyphs(sample) and data or nil
end

local function first_font(paths, sample)
   for _, path in ipairs(paths) do
      local data = read_font(path, sample)
      if data then return data end
   end
end

local function fontconfig_paths()
   local paths = {}
   local pipe = love.system.getOS() == "Linux"
      and io.popen("fc-list -f '%{file}\\n' :lang=ja 2>/dev/null")
   if not pipe then return paths end
   for path in pipe:lines() do paths[#paths + 1] = path end
   pipe:close()
   return paths
end

local function find_kana()
   local chosen = os.getenv("KUMIMOJI_FONT")
   if chosen then return read_font(chosen, "あ組") end
   return first_font(KANA, "あ組") or first_font(fontconfig_paths(), "あ組")
end

local files = {kana = find_kana(), bold = first_font(BOLD, "A")}
local made = {kana = {}, bold = {}, plain = {}}

function fonts.has_kana()
   return files.kana ~= nil
end

-- A font that can draw the text. Japanese starts at U+3000, whose first byte in UTF-8 is 227.
function fonts.get(text, size, bold)
   local family = text:find("[\227-\239]") and "kana" or bold and "bold" or "plain"
   local sizes, file = made[family], files[family]
   if not sizes[size] then
      sizes[size] = file and love.graphics.newFont(file, size) or love.graphics.newFont(size)
   end
   return sizes[size]
end

return fonts
