-- Turns typed Latin letters into kana, for a player with no input method.
local romaji = {}

local ROWS = {
   [""] = "あいうえお", k = "かきくけこ", s = "さしすせそ", t = "たちつてと", n = "なにぬねの",
   h = "はひふへほ", m = "まみむめも", y = "やいゆえよ", r = "らりるれろ", w = "わいうえを",
   g = "がぎぐげご", z = "ざじずぜぞ", d = "だぢづでど", b = "ばびぶべぼ", p = "ぱぴぷぺぽ",
}
local KANA = {shi = "し", chi = "ち", tsu = "つ", fu = "ふ", ji = "じ", nn = "ん", ["n'"] = "ん"}
local GLIDES = {a = "ゃ", u = "ゅ", o = "ょ"}

for consonant, row in pairs(ROWS) do
   for index = 1, 5 do
      KANA[consonant .. ("aiueo"):sub(index, index)] = row:sub(3 * index - 2, 3 * index)
   end
end
for vowel, glide in pairs(GLIDES) do
   for consonant in ("kstnhmrgzdbp"):gmatch(".") do
      KANA[consonant .. "y" .. vowel] = KANA[consonant .. "i"] .. glide
   end
   for _, start in ipairs {"sh", "ch", "j"} do
      KANA[start .. vowel] = KANA[start .. "i"] .. glide
   end
end

local function begins_kana(letters)
   for spelling in pairs(KANA) do
      if spelling:sub(1, #letters) == letters then return true end
   end
   return false
end

-- Gives the kana that the letters complete, and the letters that still wait for more.
function romaji.read(letters)
   if KANA[letters] then return KANA[letters], "" end
   if begins_kana(letters) then return "", letters end
   local first, rest = letters:sub(1, 1), letters:sub(2)
   local kana, waiting = romaji.read(rest)
   local is_doubled = first == rest:sub(1, 1) or letters == "tc"
   return (first == "n" and "ん" or is_doubled and "っ" or "") .. kana, waiting
end

return romaji
