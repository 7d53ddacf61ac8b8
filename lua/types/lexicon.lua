---@meta _
-- The word lists of the `kumimoji` module: building one, and finding words in it.
-- luacheck: no max comment line length (an overload cannot be wrapped)

---A list of words, or a table with words for keys. A key whose value is false is left out.
---@alias kumimoji.Words string[]|table<string, any>

---@class kumimoji
local km = {}

---@class kumimoji.SkipOptions
---@field skip_invalid? boolean Leaves out and counts the words that cannot be played.

---@class kumimoji.ListOptions: kumimoji.SkipOptions
---@field mix? table<string, integer> The tiles of each letter; by default, 144 by letter frequency.
---@field fold? table<string, string> From a letter to the one to four letters that it plays as.

---@class kumimoji.SpellableOptions
---@field limit? integer Keeps only the first so many.

---@class kumimoji.Skipped
---@field too_short integer
---@field too_long integer
---@field invalid integer

---A word list and its tile set. `#lexicon` counts the words.
---@class kumimoji.Lexicon
---@field name "english"|"japanese"|"custom"
---@field fingerprint string Identifies the words, the mix and the folds.
---@field alphabet string[]
---@field mix table<string, integer> How many of each letter one set holds.
---@field fold table<string, string> Its own rules, from a letter to the letters that it plays as.
---@field skipped kumimoji.Skipped The entries left out in building it.
---@field key string The same for equal values, for use as a table key.
---@operator len: integer
---@overload fun(words: kumimoji.Words, options?: kumimoji.ListOptions): kumimoji.Lexicon?, string?, string?
km.Lexicon = {}

---Reads a text with a word on each line.
---@param text string UTF-8 or UTF-16.
---@param options? kumimoji.ListOptions
---@return kumimoji.Lexicon? lexicon
---@return string? message
---@return string? code
function km.Lexicon.from_text(text, options) end

---Reads a file with a word on each line. The code is "unreadable" if it cannot be read.
---@param path string
---@param options? kumimoji.ListOptions
---@return kumimoji.Lexicon? lexicon
---@return string? message
---@return string? code
function km.Lexicon.from_file(path, options) end

---Whether the word, once folded, is in the list.
---@param word string
---@return boolean
function km.Lexicon:contains(word) end

---The words of one length, or all of them, shortest first.
---@param length? integer
---@return string[]? words
---@return string? message
---@return string? code
function km.Lexicon:words(length) end

---The words that fit a pattern, in which "?" or "*" is any one letter.
---@param pattern kumimoji.Tiles
---@return string[]? words
---@return string? message
---@return string? code
function km.Lexicon:match(pattern) end

---The words that use all the tiles. A wild stands for any letter.
---@param tiles kumimoji.Tiles
---@return string[]? words
---@return string? message
---@return string? code
function km.Lexicon:anagrams(tiles) end

---The words that use some or all of the tiles, longest first.
---@param tiles kumimoji.Tiles
---@param options? kumimoji.SpellableOptions
---@return string[]? words
---@return string? message
---@return string? code
function km.Lexicon:spellable(tiles, options) end

---A lexicon with these words too, and the same alphabet, mix and folds.
---@param words kumimoji.Words
---@param options? kumimoji.SkipOptions
---@return kumimoji.Lexicon? lexicon
---@return string? message
---@return string? code
function km.Lexicon:with_words(words, options) end

---A lexicon without these words. Entries that are not in the list are passed over.
---@param words kumimoji.Words
---@return kumimoji.Lexicon? lexicon
---@return string? message
---@return string? code
function km.Lexicon:without_words(words) end
