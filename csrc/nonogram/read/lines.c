#include "nonogram/read/lines.h"

bool km_next_clue_line(km_clue_lines *lines) {
    for (km_span whole; km_take_line(&lines->rest, &whole);) {
        lines->number++;
        lines->line = km_trim(whole);
        if (!km_starts_with(lines->line, '#')) return true;
    }
    return false;
}

void km_pass_lines(km_clue_lines *lines, const char *place) {
    for (; lines->rest.data < place; km_skip(&lines->rest, 1)) {
        km_span next = {lines->rest.data + 1, lines->rest.size - 1};
        lines->number +=
            *lines->rest.data == '\n' || (*lines->rest.data == '\r' && !km_starts_with(next, '\n'));
    }
}

km_code km_read_one_line(km_context *context, km_clue_lines *lines,
                         km_code (*read)(km_context *, km_span, km_nonogram *),
                         km_nonogram *puzzle) {
    km_span text = lines->rest;
    km_code code = read(context, km_next_written_line(lines) ? lines->line : text, puzzle);
    return code == KM_OK ? KM_OK : KM_WRAP(context, code, "line %d", km_max(lines->number, 1));
}

km_code km_refuse_colour(km_context *context) {
    return KM_FAIL(context, KM_BAD_PUZZLE,
                   "this is a colour puzzle, and only black and white ones can be read");
}

km_code km_read_runs(km_context *context, km_span text, km_clue *clue) {
    for (clue->count = 0; text.size && *text.data != '#';) {
        int run;
        if (km_take_number(&text, &run)) {
            if (text.size && (km_is_ascii_letter(*text.data) || *text.data == '%'))
                return km_refuse_colour(context);
            KM_TRY(km_clue_add(context, clue, run));
            continue;
        }
        uint32_t point = km_utf8_next(&text);
        if (point != ',' && point != ';' && point != '.' && !km_is_space(point))
            return KM_FAIL(context, KM_BAD_PUZZLE,
                           "a clue is numbers parted by commas or spaces, and has no %s",
                           km_quote_point(point).text);
    }
    return KM_OK;
}

static km_code read_clue_line(km_context *context, const km_clue_lines *lines, km_nonogram *puzzle,
                              int strip) {
    km_code code = km_read_runs(context, lines->line, &puzzle->clue[strip]);
    if (code == KM_OK) code = km_check_clue_fits(context, puzzle, strip);
    return code == KM_OK ? KM_OK : KM_WRAP(context, code, "line %d", lines->number);
}

static bool ends_clue_block(km_span line) {
    return (line.size && km_is_ascii_letter(*line.data)) || km_take_word(&line, "=") ||
           km_take_word(&line, "--");
}

km_code km_read_clue_block(km_context *context, km_clue_lines *lines, km_nonogram *puzzle,
                           int first, int count) {
    int written = 0, blank = 0, start = lines->number;
    for (km_clue_lines ahead = *lines; km_next_clue_line(&ahead) && !ends_clue_block(ahead.line);)
        ++*(ahead.line.size ? &written : &blank);
    if (written > count || written + blank < count)
        return KM_FAIL(context, KM_BAD_PUZZLE, "line %d: %d clues should follow, but %d do", start,
                       count, written);
    for (int read = 0, needed_blanks = count - written; read < count && km_next_clue_line(lines);)
        if (lines->line.size || needed_blanks-- > 0)
            KM_TRY(read_clue_line(context, lines, puzzle, first + read++));
    return KM_OK;
}

bool km_next_written_line(km_clue_lines *lines) {
    while (km_next_clue_line(lines))
        if (lines->line.size) return true;
    return false;
}
