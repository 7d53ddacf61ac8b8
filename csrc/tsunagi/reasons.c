/* The reasons of advice, as codes and as sentences. The Japanese is model-written. */
#include "kumimoji/tsunagi_play.h"

const char *const km_tsunagi_reason_names[] = {"no_strokes", "wrong_line",  "only_way",
                                               "must_fill",  "no_touching", "dead_end",
                                               "search",     "choice",      NULL};

/* By reason, and by locale. */
// clang-format off
static const char *const tsunagi_sentences[][2] = {
    [KM_BECAUSE_NO_STROKES] = {
        "too few strokes are left to finish it and the others, so start again.",
        "残りの手数では完成できないので、最初からやり直しましょう。"},
    [KM_BECAUSE_WRONG_LINE] = {
        "this part of it is wrong, so take it back.",
        "この部分は間違っているので、戻しましょう。"},
    [KM_BECAUSE_ONLY_WAY] = {
        "it has only one way to go.",
        "進める方向が一つしかありません。"},
    [KM_BECAUSE_MUST_FILL] = {
        "every cell needs a line through it, and lines cannot meet, which leaves only this way.",
        "すべてのマスに線を通し、ほかの線とぶつからないようにすると、この道しかありません。"},
    [KM_BECAUSE_NO_TOUCHING] = {
        "on this board no line runs beside itself, which leaves only this way.",
        "この盤面では線が自分と隣り合わないので、この道しかありません。"},
    [KM_BECAUSE_DEAD_END] = {
        "any other way soon cuts off a cell or a stone.",
        "ほかの道を行くと、すぐにマスか石が取り残されます。"},
    [KM_BECAUSE_SEARCH] = {
        "no simple reasoning helps here, but a search shows that it goes this way.",
        "簡単な理屈では進めませんが、探索するとこの道だと分かります。"},
    [KM_BECAUSE_CHOICE] = {
        "the board may have more than one answer, and in one of them it goes this way.",
        "答えが一つに決まらないかもしれません。この道を通る答えがあります。"},
};
// clang-format on

void km_write_tsunagi_advice(km_writer *out, const km_tsunagi_advice *advice, km_locale locale) {
    if (locale == KM_LOCALE_EN) km_write(out, "Line ");
    km_write_char(out, km_pair_symbols[advice->pair]);
    km_write(out, locale == KM_LOCALE_EN ? ": " : "の線：");
    km_write(out, tsunagi_sentences[advice->reason][locale]);
}
