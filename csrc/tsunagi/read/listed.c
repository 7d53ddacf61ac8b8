/* The formats that list the stones and draw no grid: puzz.link's, and the ADC contest's. */
#include "base/puzzlink.h"
#include "base/scan.h"
#include "tsunagi/read/readers.h"

static km_code read_link_labels(km_context *context, const km_typed_lines *lines,
                                km_labels *labels) {
    km_puzzlink link;
    uint8_t places[KM_TSUNAGI_CELLS];
    km_code code = km_read_puzzlink(context, lines->line, KM_BAD_GRID, &link);
    if (code == KM_OK && !km_span_is(link.kind, "numlin") && !km_span_is(link.kind, "numberlink") &&
        !km_span_is(link.kind, "arukone"))
        code = KM_FAIL(context, KM_BAD_GRID, "the address is of a %s puzzle, not Numberlink",
                       km_quote(link.kind).text);
    if (code == KM_OK) {
        KM_TRY(km_labels_clear(context, labels, link.width, link.height, lines->number));
        code = km_read_url_numbers(context, link.numbers, KM_BAD_GRID, places,
                                   link.width * link.height);
    }
    if (code != KM_OK) return KM_WRAP(context, code, "line %d", lines->number);
    for (int cell = 0; cell < link.width * link.height; cell++)
        if (places[cell])
            labels->label[cell / link.width][cell % link.width] = KM_TYPED_ZERO + places[cell];
    return KM_OK;
}

km_code km_read_board_url(km_context *context, km_typed_lines *lines, km_tsunagi *board) {
    km_labels labels;
    km_next_typed_line(lines);
    KM_TRY(read_link_labels(context, lines, &labels));
    return km_board_of_labels(context, &labels, board);
}

enum { MOST_ADC_NUMBERS = 7 };

/* A line is a key and numbers, and the marks between those vary. Gives their count, or -1. */
static int read_adc_numbers(km_span line, const char *key, int numbers[MOST_ADC_NUMBERS]) {
    int count = 0;
    if (!km_take_any_case(&line, key)) return -1;
    while (line.size) {
        if (count < MOST_ADC_NUMBERS && km_take_number(&line, &numbers[count]))
            count++;
        else if (*line.data && strchr(" \t(),-xX", *line.data))
            km_skip(&line, 1);
        else
            return km_starts_with(line, '#') ? count : -1;
    }
    return count;
}

bool km_starts_adc(km_span line) {
    int numbers[MOST_ADC_NUMBERS];
    return read_adc_numbers(line, "size", numbers) >= 2;
}

/* An end is a column and a row, and in later years a layer. */
static km_code add_adc_pair(km_context *context, km_span line, int pair, km_labels *labels) {
    int numbers[MOST_ADC_NUMBERS], count = read_adc_numbers(line, "line#", numbers);
    if (count != 5 && count != 7)
        return KM_FAIL(context, KM_BAD_GRID,
                       "%s is not a pair, which the ADC format writes as LINE#1 (0,0)-(4,2)",
                       km_quote(line).text);
    for (const int *end = numbers + 1; end < numbers + count; end += count / 2) {
        bool is_on = end[0] < labels->width && end[1] < labels->height;
        if (!is_on || labels->label[end[1]][end[0]] != labels->empty)
            return KM_FAIL(context, KM_BAD_GRID, "(%d,%d) %s", end[0], end[1],
                           is_on ? "has a stone already" : "is off the board");
        labels->label[end[1]][end[0]] = KM_TYPED_ZERO + (uint32_t)pair;
    }
    return KM_OK;
}

km_code km_read_adc(km_context *context, km_typed_lines *lines, km_tsunagi *board) {
    km_labels labels;
    int numbers[MOST_ADC_NUMBERS] = {0, 0, 1}, pairs = 0, promised = -1;
    km_next_typed_line(lines);
    int start = lines->number;
    read_adc_numbers(lines->line, "size", numbers);
    if (numbers[2] != 1)
        return KM_FAIL(context, KM_BAD_GRID,
                       "line %d: this ADC board has %d layers, and only one can be read", start,
                       numbers[2]);
    KM_TRY(km_labels_clear(context, &labels, numbers[0], numbers[1], start));
    for (km_typed_lines ahead = *lines; km_next_typed_line(&ahead) && !km_starts_adc(ahead.line);
         *lines = ahead) {
        bool is_count = read_adc_numbers(ahead.line, "line_num", numbers) == 1;
        if (is_count) promised = numbers[0];
        km_code code = is_count ? KM_OK : add_adc_pair(context, ahead.line, ++pairs, &labels);
        if (code != KM_OK) return KM_WRAP(context, code, "line %d", ahead.number);
    }
    if (promised >= 0 && promised != pairs)
        return KM_FAIL(context, KM_BAD_GRID, "line %d: LINE_NUM is %d, but %d pairs follow", start,
                       promised, pairs);
    return km_board_of_labels(context, &labels, board);
}
