/*
 * A puzz.link address. Each column, and then each row, has places for as many runs as could fit,
 * and fills them from the picture's edge outwards.
 */
#include "base/puzzlink.h"
#include "nonogram/read/readers.h"

static int places_for(int length) {
    return (length + 1) / 2;
}

static km_code read_link_clues(km_context *context, km_span line, km_nonogram *puzzle) {
    km_puzzlink link;
    KM_TRY(km_read_puzzlink(context, line, KM_BAD_PUZZLE, &link));
    if (!km_span_is(link.kind, "nonogram"))
        return KM_FAIL(context, KM_BAD_PUZZLE, "the address is of a %s puzzle, not a nonogram",
                       km_quote(link.kind).text);
    int width = link.width, height = link.height;
    KM_TRY(km_nonogram_clear(context, puzzle, width, height));
    uint8_t places[KM_MAX_NONOGRAM_SIDE * KM_MAX_NONOGRAM_SIDE];
    KM_TRY(km_read_url_numbers(context, link.numbers, KM_BAD_PUZZLE, places,
                               width * places_for(height) + height * places_for(width)));
    for (int index = 0, first = 0; index < width + height; index++) {
        int strip = index < width ? height + index : index - width;
        int count = places_for(km_strip_length(&puzzle->givens, strip));
        for (int place = count - 1; place >= 0; place--)
            KM_TRY(km_clue_add(context, &puzzle->clue[strip], places[first + place]));
        first += count;
    }
    return KM_OK;
}

km_code km_read_clue_url(km_context *context, km_clue_lines *lines, km_nonogram *puzzle) {
    return km_read_one_line(context, lines, read_link_clues, puzzle);
}
