/* The reasons of advice, as codes and as sentences. The Japanese is model-written. */
#include "nonogram/strip.h"

const char *const km_nonogram_reason_names[] = {
    "mistake",      "empty_line",    "finished_line", "full_line", "overlap", "must_cover",
    "out_of_reach", "contradiction", "search",        "choice",    NULL};

/* By reason, by whether the cells are filled, and by locale. */
// clang-format off
static const char *const nonogram_sentences[][2][2] = {
    [KM_REASON_MISTAKE] = {
        {"this cell should be blank.", "このマスは塗らないのが正解です。"},
        {"this cell should be filled.", "このマスは塗るのが正解です。"}},
    [KM_REASON_EMPTY_LINE] = {
        {"its clue is 0, so every cell is blank.", "数字が0なので、どのマスも塗りません。"}},
    [KM_REASON_FINISHED_LINE] = {
        {"all its runs are drawn, so the other cells are blank.",
         "数字の分はすべて塗ってあるので、残りのマスは塗りません。"}},
    [KM_REASON_FULL_LINE] = {{NULL, NULL},
        {"its runs and the gaps between them take up the whole line.",
         "数字とその間のすき間で端から端まで埋まるので、塗るマスが決まります。"}},
    [KM_REASON_OVERLAP] = {{NULL, NULL},
        {"push its runs to one end and then to the other, and the same run covers these cells both times.",
         "どちらの端に寄せても同じかたまりが重なるマスは、必ず塗ります。"}},
    [KM_REASON_MUST_COVER] = {{NULL, NULL},
        {"with the cells that you know, every way to fit its runs fills these.",
         "分かっているマスに合わせると、どう並べてもこれらのマスを塗ることになります。"}},
    [KM_REASON_OUT_OF_REACH] = {
        {"with the cells that you know, no run can cover these, so they are blank.",
         "分かっているマスに合わせると、どのかたまりも届かないので、これらのマスは塗りません。"}},
    [KM_REASON_CONTRADICTION] = {
        {"if this cell were filled, some line could not be met, so it is blank.",
         "このマスを塗ると数字に合わない列ができるので、塗りません。"},
        {"if this cell were blank, some line could not be met, so it is filled.",
         "このマスを塗らないと数字に合わない列ができるので、塗ります。"}},
    [KM_REASON_SEARCH] = {{NULL, NULL},
        {"no simple reasoning helps here, but a search shows that this cell is filled.",
         "簡単な理屈では進めませんが、探索するとこのマスは塗ると分かります。"}},
    [KM_REASON_CHOICE] = {{NULL, NULL},
        {"more than one answer may be left, and one of them fills this cell.",
         "答えが一つに決まらないかもしれません。このマスを塗る答えがあります。"}},
};
// clang-format on

static void write_strip_name(km_writer *out, bool is_column, int index, bool is_first,
                             km_locale locale) {
    static const char *const before[2][2] = {{"row ", "column "}, {"Row ", "Column "}};
    if (locale == KM_LOCALE_EN) km_write(out, before[is_first][is_column]);
    km_write_integer(out, index + 1);
    if (locale == KM_LOCALE_JA) km_write(out, is_column ? "列目" : "行目");
}

void km_write_nonogram_advice(km_writer *out, const km_nonogram_game *game,
                              const km_nonogram_advice *advice, km_locale locale) {
    int height = game->cells.height;
    bool is_column = advice->strip >= height;
    write_strip_name(out, is_column, advice->strip - is_column * height, true, locale);
    if (!advice->is_by_strip) {
        km_strip cell = advice->cells;
        km_write(out, locale == KM_LOCALE_EN ? ", " : "の");
        write_strip_name(out, true, km_wide_pop(&cell), false, locale);
    }
    km_write(out, locale == KM_LOCALE_EN ? ": " : "：");
    km_write(out, nonogram_sentences[advice->reason][advice->filled][locale]);
}
