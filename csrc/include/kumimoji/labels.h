/* Words for people, in English and Japanese. The Japanese is model-written. */
#ifndef KUMIMOJI_LABELS_H
#define KUMIMOJI_LABELS_H

#include "kumimoji/text.h"

#ifdef __cplusplus
extern "C" {
#endif

/* X(constant, name, English, Japanese). A {name} in braces is a placeholder. */
#define KM_LABELS(X)                                                                               \
    X(KM_LABEL_ENGLISH, "english", "English", "英語")                                              \
    X(KM_LABEL_JAPANESE, "japanese", "Japanese", "日本語")                                         \
    X(KM_LABEL_CUSTOM, "custom", "custom words", "カスタム単語リスト")                             \
    X(KM_LABEL_TITLE, "title", "Kumimoji: {language}, hand of {hand}, seed {seed}",                \
      "組み文字：{language}、手札{hand}枚、シード{seed}")                                          \
    X(KM_LABEL_TITLE_OWN_BAG, "title_own_bag", "Kumimoji: {language}, hand of {hand}, own bag",    \
      "組み文字：{language}、手札{hand}枚、自作の袋")                                              \
    X(KM_LABEL_EMPTY_TABLE, "empty_table", "The table is empty.", "場にタイルはありません。")      \
    X(KM_LABEL_FINISHED, "finished", "Finished!", "完成！")                                        \
    X(KM_LABEL_HAND, "hand", "Hand: {tiles}", "手札：{tiles}")                                     \
    X(KM_LABEL_EMPTY_HAND, "empty_hand", "The hand is empty.", "手札はありません。")               \
    X(KM_LABEL_LEFT, "left", "In the bag: {count}", "袋の残り：{count}枚")                         \
    X(KM_LABEL_PLAYER, "player", "{name}", "{name}")                                               \
    X(KM_LABEL_PLAYER_MOVING, "player_moving", "{name} (to move)", "{name}（手番）")               \
    X(KM_LABEL_PLAYER_OUT, "player_out", "{name} (out)", "{name}（上がり）")                       \
    X(KM_LABEL_PLAYER_RESIGNED, "player_resigned", "{name} (resigned)", "{name}（投了）")          \
    X(KM_LABEL_PLAYER_WON, "player_won", "{name} (won)", "{name}（勝ち）")                         \
    X(KM_LABEL_LAST_ROUND, "last_round", "Last round!", "最後の一周です！")                        \
    X(KM_LABEL_POINTS, "points", "Points: {points}", "得点：{points}")                             \
    X(KM_LABEL_NOT_WORDS, "not_words", "Not words: {words}", "単語ではありません：{words}")        \
    X(KM_LABEL_APART, "apart", "Some tiles are apart from the rest.",                              \
      "つながっていないタイルがあります。")                                                        \
    X(KM_LABEL_PASS_TO, "pass_to", "Pass to {name}", "{name}に渡してください")                     \
    X(KM_LABEL_TILE, "tile", "tile {letter}", "タイル「{letter}」")                                \
    X(KM_LABEL_TILE_FORMS, "tile_forms", "tile {letter}, also {forms}",                            \
      "タイル「{letter}」（{forms}にもなります）")                                                 \
    X(KM_LABEL_TILE_WILD, "tile_wild", "wild tile, played as {letter}",                            \
      "ワイルドタイル「{letter}」")                                                                \
    X(KM_LABEL_TILE_BLANK, "tile_blank", "blank wild tile", "文字のないワイルドタイル")            \
    X(KM_LABEL_DRAW, "draw", "Draw", "引く")                                                       \
    X(KM_LABEL_TRADE, "trade", "Trade", "交換")                                                    \
    X(KM_LABEL_SORT, "sort", "Sort", "並べ替え")                                                   \
    X(KM_LABEL_HINT, "hint", "Hint", "ヒント")                                                     \
    X(KM_LABEL_UNDO, "undo", "Undo", "元に戻す")                                                   \
    X(KM_LABEL_LIFT_ALL, "lift_all", "Lift all", "すべて戻す")                                     \
    X(KM_LABEL_END_TURN, "end_turn", "End turn", "手番を終える")                                   \
    X(KM_LABEL_RESIGN, "resign", "Resign", "投了")                                                 \
    X(KM_LABEL_FIT, "fit", "Fit", "全体を表示")                                                    \
    X(KM_LABEL_TURN, "turn", "Turn", "回転")                                                       \
    X(KM_LABEL_TICKS, "ticks", "Ticks: {ticks}", "経過：{ticks}ティック")                          \
    X(KM_LABEL_HIDDEN_HAND, "hidden_hand", "Tiles in hand: {held}", "手札：{held}枚")              \
    X(KM_LABEL_TIME, "time", "Time: {clock}", "時間：{clock}")

#define KM_LABEL_CONSTANT(constant, name, english, japanese) constant,
typedef enum { KM_LABELS(KM_LABEL_CONSTANT) KM_LABEL_COUNT } km_label;
#undef KM_LABEL_CONSTANT

/* In the order of the constants, and ending with NULL. */
KM_API extern const char *const km_label_names[];

KM_API const char *km_label_text(km_locale locale, km_label label);

/* Finds the label of that name, and checks that `text` has no placeholder which it lacks. */
KM_API km_code km_check_override(km_context *context, km_span name, km_span text, km_label *label);

typedef struct {
    km_span name, value;
} km_placeholder;

/* Values go in as they are, and a placeholder with no value stays as it is. */
KM_API void km_write_filled(km_writer *out, km_span text, const km_placeholder *values, int count);

/* For a user's text: it must be valid, and within KM_MAX_TEXT both before and after filling. */
KM_API km_code km_check_filling(km_context *context, km_span text, const km_placeholder *values,
                                int count);

/* Whole minutes, a colon and two digits of seconds. */
KM_API void km_write_clock(km_writer *out, double elapsed_ms);

#ifdef __cplusplus
}
#endif
#endif
