-- Every word that the game shows, as {English, Japanese}. The Japanese is model-written.
-- A name that is not here comes from view.labels.
local view = require "kumimoji.view"

local strings = {}

local TEXT = {
   credits = {"Words: SCOWL (Kevin Atkinson); JMdict/EDICT (EDRDG, edrdg.org, CC BY-SA 4.0)",
      "単語の出典：SCOWL (Kevin Atkinson)、JMdict/EDICT (EDRDG, edrdg.org, CC BY-SA 4.0)"},
   resume = {"Resume", "続きから"},
   new_game = {"New game", "新しいゲーム"},
   daily_game = {"Daily game", "今日のゲーム"},
   game_words = {"Words", "クロスワード"},
   game_nonogram = {"Nonograms", "お絵かき"},
   game_tsunagi = {"Tsunagi", "つなぎ"},
   level_choice = {"Level", "レベル"},
   contest = {"Contest", "対戦"},
   contest_party = {"In turns", "交代"},
   contest_race = {"Race", "競争"},
   pace = {"Pace", "速さ"},
   pace_slow = {"Slow", "ゆっくり"},
   pace_steady = {"Steady", "ふつう"},
   pace_fast = {"Fast", "速い"},
   rivals = {"Computers", "コンピューター"},
   rivals_0 = {"None", "なし"},
   strength = {"Strength", "強さ"},
   strength_easy = {"Easy", "やさしい"},
   strength_classic = {"Classic", "ふつう"},
   strength_expert = {"Expert", "達人"},
   lexicon = {"Tiles", "タイル"},
   lexicon_english = {"English", "英語"},
   lexicon_japanese = {"Kana", "かな"},
   hand_size = {"Hand", "手札"},
   length = {"Length", "長さ"},
   length_short = {"Short", "短い"},
   length_medium = {"Medium", "ふつう"},
   length_full = {"Full", "全部"},
   locale = {"Language", "言語"},
   locale_en = {"English", "English"},
   locale_ja = {"Japanese", "日本語"},
   theme = {"Theme", "テーマ"},
   theme_light = {"Light", "ライト"},
   theme_dark = {"Dark", "ダーク"},
   no_font = {"No Japanese font was found. Install one (on Debian, fonts-ipafont-gothic) or set "
      .. "KUMIMOJI_FONT to a font file, then start the game again."},
   bad_save = {"The saved game cannot be read.", "保存したゲームを読み込めません。"},
   not_saved = {"The game could not be saved.", "ゲームを保存できませんでした。"},

   menu = {"Menu", "メニュー"},
   help = {"Help", "遊び方"},
   shade = {"Theme", "テーマ"},
   zoom_in = {"+"},
   zoom_out = {"–"},
   fit = {"Fit", "全体"},
   turn = {"Turn", "回転"},
   undo = {"Undo", "元に戻す"},
   redo = {"Redo", "やり直す"},
   finish = {"Finish", "上がる"},
   hints = {"HINTS", "ヒント"},
   sort = {"Sort", "並べ替え"},
   lift_all = {"Lift all", "全部戻す"},
   wild = {"Wild letter", "ワイルド"},
   hint = {"Hint", "ヒント"},
   trade = {"Trade", "交換"},
   draw = {"Draw", "引く"},
   resign = {"Resign", "投了"},
   end_turn = {"End turn", "手番終了"},
   clock = {"TIME", "時間"},
   bag = {"IN THE BAG", "袋の残り"},
   points = {"POINTS", "得点"},
   you = {"You", "あなた"},
   computer = {"Computer {number}", "CPU {number}"},

   begin = {"Drag tiles to the table, or type a word.", "タイルを場に置くか、単語を入力します。"},
   sound = {"So far, so good.", "ここまでは順調です。"},
   can_draw = {"All joined up. Draw a tile!", "つながりました。タイルを引きましょう！"},
   can_finish = {"Your table is complete. Finish!", "完成です。上がりましょう！"},
   tap_words = {"Tap a word for its meaning.", "単語をタップすると意味が出ます。"},
   go_out = {"End your turn to go out!", "手番を終えると上がりです！"},
   not_words = {"Not in the word list: {words}", "単語リストにありません：{words}"},
   apart = {"The grey tiles are not joined to the rest.", "灰色のタイルがつながっていません。"},
   not_in_hand = {"There is no {letter} in your hand.", "手札に「{letter}」はありません。"},
   trade_which = {"Select a tile in your hand to trade for three.", "交換する手札を選んでください。"},
   wild_which = {"Select a wild tile first.", "先にワイルドを選んでください。"},
   refused = {"Not now: {why}", "今はできません。"},
   refused_hand_not_empty = {"Lay your whole hand first.", "先に手札をすべて置いてください。"},
   refused_not_sound = {"Make one crossword of real words first.", "先に場を完成させてください。"},
   refused_bag = {"Too few tiles are left in the bag.", "袋のタイルが足りません。"},
   refused_trade = {"Lay or trade a tile first.", "先にタイルを置くか、交換してください。"},
   refused_already_traded = {"You can trade once a turn.", "交換は手番に一度だけです。"},
   refused_too_early = {"Not until the bag is nearly empty.",
      "まだ袋にタイルが残っています。"},

   hint_laid = {"Hint: {word} fits here.", "ヒント：「{word}」を置きました。"},
   hint_rearranged = {"Hint: everything fits like this.", "ヒント：こう並べ直せます。"},
   hint_rebuilt = {"Hint: start the table afresh.", "ヒント：最初から並べ直しましょう。"},
   hint_drew = {"Hint: draw a tile.", "ヒント：タイルを引きましょう。"},
   hint_traded = {"Hint: trade the raised tile.", "ヒント：選んだタイルを交換しましょう。"},
   hint_done = {"Hint: end your turn.", "ヒント：手番を終えましょう。"},
   hint_resigned = {"Hint: no way on was found. You can resign.", "ヒント：投了できます。"},
   hint_none = {"No hint was found.", "ヒントが見つかりません。"},
   thinking = {"{name} is thinking…", "{name}が考えています…"},
   step_laid = {"{name} laid {word}.", "{name}が「{word}」を置きました。"},
   step_rearranged = {"{name} rearranged the table.", "{name}が場を並べ直しました。"},
   step_rebuilt = {"{name} started afresh.", "{name}が場を崩しました。"},
   step_drew = {"{name} drew: everyone takes a tile.", "{name}が引きました。全員に1枚です。"},
   step_traded = {"{name} traded {word}.", "{name}が「{word}」を交換しました。"},
   step_done = {"{name} ended the turn.", "{name}が手番を終えました。"},
   step_out = {"{name} went out. Last round!", "{name}が上がりました。最後の一周です！"},
   step_resigned = {"{name} resigned.", "{name}が投了しました。"},

   wild_title = {"Choose the wild's letter", "ワイルドの文字を選ぶ"},
   any_letter = {"Whichever fits", "おまかせ"},
   close = {"Close", "閉じる"},
   see_table = {"See the table", "場を見る"},
   score = {"{points} points", "{points}点"},
   summary = {"{count} tiles in {clock}. Hints: {hints}", "{count}枚、時間 {clock}、ヒント{hints}回"},
   winners = {"Won by {names}", "勝者：{names}"},
   ending_out = {"Out with every tile laid.", "すべてのタイルを置いて上がりました。"},
   ending_standing = {"The last one standing.", "最後まで残りました。"},
   ending_tied = {"Everyone resigned.", "全員が投了しました。"},
   replay = {"Replay", "再生"},
   meanings = {"Meanings", "意味"},
   no_meaning = {"No definition was found.", "意味が見つかりません。"},
   touch_help = {"Drag a tile to the table, or back to the rack. Drag the table to move it, and "
      .. "pinch to zoom.", "タイルはドラッグで置いたり戻したりします。場はドラッグで動き、ピンチで拡大できます。"},
   help_title = {"How to play", "遊び方"},
   rules = {"Lay your hand as one crossword, then draw a tile and fit that in too, until the bag "
      .. "is empty. Rearrange as you like. If you are stuck, trade one tile for three.",
      "手札をひとつのクロスワードに並べたら1枚引き、袋が空になるまで続けます。"
      .. "並べ直しは自由です。困ったら、1枚を3枚と交換できます。"},
}

-- {English keys, English meaning, Japanese keys, Japanese meaning}
local HELP = {
   {"Click or drag a tile", "Place, move or swap it", "クリック、ドラッグ", "置く、動かす、入れ替える"},
   {"Right click", "Lift a tile, or choose a wild's letter",
      "右クリック", "手札に戻す、ワイルドの文字を選ぶ"},
   {"Drag the table, wheel", "Pan and zoom; also Ctrl+arrows, + and -",
      "場のドラッグ、ホイール", "移動と拡大縮小（Ctrl+矢印、+、- でも）"},
   {"Letters, Backspace", "Lay and lift tiles at the cursor",
      "文字、Backspace", "カーソルの位置に置く、戻す"},
   {"Arrows, Space", "Move the cursor; switch between across and down",
      "矢印、Space", "カーソルの移動、縦横の切り替え"},
   {"Tab", "Select a tile in the hand", "Tab", "手札を選ぶ"},
   {"Enter", "Put the selected tile down, or else draw or end the turn",
      "Enter", "選んだタイルを置く、引く、手番を終える"},
   {"Ctrl + Z, Y, S, L, W", "Undo, redo, sort, lift all, wild letter",
      "Ctrl + Z, Y, S, L, W", "元に戻す、やり直す、並べ替え、全部戻す、ワイルド"},
   {"Ctrl + H, T, D, E, G", "Hint, trade, draw, end the turn, resign",
      "Ctrl + H, T, D, E, G", "ヒント、交換、引く、手番終了、投了"},
   {"Ctrl + F, R", "Fit and turn the table", "Ctrl + F, R", "全体を表示、回転"},
   {"F1, F2, Esc", "Help; light or dark; save and go to the menu",
      "F1, F2, Esc", "遊び方、テーマ、保存してメニューへ"},
}

for name, entry in pairs(require "puzzle_strings") do TEXT[name] = entry end

local column, labels

function strings.use(locale)
   strings.locale = locale
   column, labels = locale == "ja" and 2 or 1, view.labels(locale)
end

function strings.has(name)
   return TEXT[name] ~= nil
end

function strings.get(name, values)
   local entry = TEXT[name]
   local text = entry and (entry[column] or entry[1]) or assert(labels[name], name)
   return values and view.fill(text, values) or text
end

function strings.help()
   local rows = {}
   for index, row in ipairs(HELP) do rows[index] = {row[2 * column - 1], row[2 * column]} end
   return rows
end

-- By range, since string.upper follows the C locale and could spoil UTF-8.
function strings.upper(text)
   return (text:gsub("[a-z]+", string.upper))
end

function strings.player(player)
   if not player.computer then return strings.get("you") end
   return strings.get("computer", {number = player.name:match("%d+") or ""})
end

function strings.standing(player)
   local label = player.out and "player_out" or player.resigned and "player_resigned" or "player"
   return strings.get(label, {name = strings.player(player)})
end

return strings
