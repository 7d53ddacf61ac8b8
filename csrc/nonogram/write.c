/* Writing the formats. */
#include "nonogram/strip.h"

const char *const km_nonogram_written_names[] = {"non", "nin", "pattern", "picture", "xml", NULL};

void km_cells_write(km_writer *out, km_cells cells, int length) {
    for (int cell = 0; cell < length; cell++)
        km_write_char(out,
                      "?#."[km_wide_has(cells.filled, cell) + 2 * km_wide_has(cells.blank, cell)]);
}

void km_picture_write(km_writer *out, const km_picture *picture) {
    for (int row = 0; row < picture->height; row++) {
        km_cells_write(out, picture->row[row], picture->width);
        km_write_char(out, '\n');
    }
}

static void write_runs(km_writer *out, const km_clue *clue, char separator) {
    for (int n = 0; n < clue->count; n++) {
        if (n) km_write_char(out, separator);
        km_write_integer(out, clue->run[n]);
    }
}

static void write_clue_lines(km_writer *out, const km_clue *clues, int count, char separator) {
    for (const km_clue *clue = clues; clue < clues + count; clue++) {
        write_runs(out, clue, separator);
        km_write(out, clue->count ? "\n" : "0\n");
    }
}

static void write_size(km_writer *out, const km_picture *picture, const char *before,
                       const char *between, const char *after) {
    km_write(out, before);
    km_write_integer(out, picture->width);
    km_write(out, between);
    km_write_integer(out, picture->height);
    km_write(out, after);
}

static void write_pattern_givens(km_writer *out, const km_picture *givens) {
    int skipped = 0;
    km_write_char(out, ',');
    for (int row = 0; row < givens->height; row++)
        for (int col = 0; col < givens->width; col++) {
            bool filled = km_wide_has(givens->row[row].filled, col);
            if (!filled && !km_wide_has(givens->row[row].blank, col) && ++skipped < 25) continue;
            km_write_char(out, (char)((filled ? 'A' : 'a') + skipped));
            skipped = 0;
        }
    if (skipped) km_write_char(out, (char)('a' + skipped));
}

static void write_pattern_id(km_writer *out, const km_nonogram *puzzle) {
    int width = puzzle->givens.width, height = puzzle->givens.height;
    write_size(out, &puzzle->givens, "", "x", ":");
    for (int index = 0; index < width + height; index++) {
        if (index) km_write_char(out, '/');
        write_runs(out, &puzzle->clue[index < width ? height + index : index - width], '.');
    }
    if (km_nonogram_has_givens(puzzle)) write_pattern_givens(out, &puzzle->givens);
}

static void write_xml_clues(km_writer *out, const char *type, const km_clue *clues, int count) {
    km_write(out, "<clues type=\"");
    km_write(out, type);
    km_write(out, "\">\n");
    for (const km_clue *clue = clues; clue < clues + count; clue++) {
        km_write(out, "<line>");
        for (int n = 0; n < clue->count; n++) {
            km_write(out, "<count>");
            km_write_integer(out, clue->run[n]);
            km_write(out, "</count>");
        }
        km_write(out, "</line>\n");
    }
    km_write(out, "</clues>\n");
}

static void write_webpbn(km_writer *out, const km_nonogram *puzzle) {
    km_write(out, "<?xml version=\"1.0\"?>\n<puzzleset>\n"
                  "<puzzle type=\"grid\" defaultcolor=\"black\">\n"
                  "<color name=\"white\" char=\".\">fff</color>\n"
                  "<color name=\"black\" char=\"X\">000</color>\n");
    write_xml_clues(out, "columns", puzzle->clue + puzzle->givens.height, puzzle->givens.width);
    write_xml_clues(out, "rows", puzzle->clue, puzzle->givens.height);
    km_write(out, "</puzzle>\n</puzzleset>\n");
}

km_code km_nonogram_check_format(km_context *context, const km_nonogram *puzzle,
                                 km_nonogram_format format) {
    if (format == KM_FORMAT_PATTERN || !km_nonogram_has_givens(puzzle)) return KM_OK;
    return KM_FAIL(context, KM_BAD_PUZZLE,
                   "the puzzle has given cells, which only the pattern format can hold");
}

void km_nonogram_write(km_writer *out, const km_nonogram *puzzle, km_nonogram_format format) {
    int width = puzzle->givens.width, height = puzzle->givens.height;
    if (format == KM_FORMAT_PATTERN) {
        write_pattern_id(out, puzzle);
    } else if (format == KM_FORMAT_XML) {
        write_webpbn(out, puzzle);
    } else if (format == KM_FORMAT_NIN) {
        write_size(out, &puzzle->givens, "", " ", "\n");
        write_clue_lines(out, puzzle->clue, height + width, ' ');
    } else {
        write_size(out, &puzzle->givens, "width ", "\nheight ", "\n\nrows\n");
        write_clue_lines(out, puzzle->clue, height, ',');
        km_write(out, "\ncolumns\n");
        write_clue_lines(out, puzzle->clue + height, width, ',');
    }
}
