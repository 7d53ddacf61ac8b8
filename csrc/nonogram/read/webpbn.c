/* Jan Wolter's XML, as webpbn exports it. A puzzle with no clues is read from its goal. */
#include "base/xml.h"
#include "nonogram/read/draft.h"
#include "nonogram/read/readers.h"

typedef struct {
    km_context *context;
    km_xml xml;
    km_clue_draft draft;
    km_phrase usual_colour, background, colour; /* the last is the first run's */
    char blank_mark;
    km_span goal;
} webpbn_reading;

static km_code next_piece(webpbn_reading *reading) {
    return km_xml_next(reading->context, &reading->xml, KM_BAD_PUZZLE);
}

/* Moves to the next child of the element at `depth` that has the name. False at its end. */
static bool next_child(webpbn_reading *reading, int depth, const char *name, km_code *code) {
    const km_xml *xml = &reading->xml;
    while (*code == KM_OK && (*code = next_piece(reading)) == KM_OK && xml->depth >= depth)
        if (xml->piece == KM_XML_OPEN && xml->depth == depth + 1 &&
            (!name || km_span_is(xml->name, name)))
            return true;
    return false;
}

static km_code read_count(webpbn_reading *reading, int *run) {
    km_phrase colour = km_xml_attribute(&reading->xml, "color", reading->usual_colour.text);
    if (!reading->colour.text[0]) reading->colour = colour;
    if (strcmp(colour.text, reading->colour.text) != 0) return km_refuse_colour(reading->context);
    char text[128];
    km_writer out = {text, sizeof text, 0};
    do {
        KM_TRY(next_piece(reading));
        if (reading->xml.piece == KM_XML_TEXT) km_xml_unescape(&out, km_trim(reading->xml.text));
    } while (reading->xml.piece == KM_XML_TEXT);
    km_span whole = {text, out.size < sizeof text ? out.size : sizeof text}, digits = whole;
    if (reading->xml.piece == KM_XML_CLOSE && km_take_number(&digits, run) && !digits.size)
        return KM_OK;
    return KM_FAIL(reading->context, KM_BAD_PUZZLE, "a count is a whole number, not %s",
                   km_quote(whole).text);
}

static km_code read_clue_element(webpbn_reading *reading, bool is_column) {
    km_clue *clue;
    km_code code = km_clue_draft_add(reading->context, &reading->draft, is_column, &clue);
    int counts = 0, run = 0;
    for (int depth = reading->xml.depth; next_child(reading, depth, "count", &code); counts++) {
        KM_TRY(read_count(reading, &run));
        KM_TRY(km_clue_add(reading->context, clue, run));
    }
    if (code != KM_OK || counts <= 1 || counts == clue->count) return code;
    return KM_FAIL(reading->context, KM_BAD_PUZZLE,
                   "a count of 0 is a blotted clue, which cannot be read");
}

static km_code read_clues_element(webpbn_reading *reading) {
    km_phrase type = km_xml_attribute(&reading->xml, "type", "");
    bool is_column = strcmp(type.text, "columns") == 0;
    if ((!is_column && strcmp(type.text, "rows") != 0) || reading->draft.count[is_column])
        return KM_FAIL(reading->context, KM_BAD_PUZZLE,
                       "a puzzle has clues of type rows and of type columns, once each");
    km_code code = KM_OK;
    for (int depth = reading->xml.depth; next_child(reading, depth, "line", &code);)
        code = read_clue_element(reading, is_column);
    return code;
}

static km_code note_goal(webpbn_reading *reading) {
    km_code code = KM_OK;
    if (strcmp(km_xml_attribute(&reading->xml, "type", "goal").text, "goal") != 0) return KM_OK;
    if (next_child(reading, reading->xml.depth, "image", &code) &&
        (code = next_piece(reading)) == KM_OK && reading->xml.piece == KM_XML_TEXT)
        reading->goal = reading->xml.text;
    return code;
}

/* Each row lies between bars. */
static bool take_goal_row(km_span *image, km_span *row) {
    km_span margin;
    return km_take_field(image, '|', &margin) && km_take_field(image, '|', row);
}

static km_code read_goal(webpbn_reading *reading) {
    km_picture picture = {0};
    char filled_mark = 0;
    for (km_span rest = reading->goal, row; take_goal_row(&rest, &row);) {
        km_cells cells = km_no_cells();
        KM_TRY(km_check_nonogram_size(reading->context,
                                      (int)(row.size < INT16_MAX ? row.size : INT16_MAX), 1));
        for (size_t col = 0; col < row.size; col++) {
            bool is_filled = row.data[col] != reading->blank_mark;
            if (is_filled && !filled_mark) filled_mark = row.data[col];
            if (is_filled && row.data[col] != filled_mark)
                return km_refuse_colour(reading->context);
            km_cells_set(&cells, (int)col, is_filled);
        }
        KM_TRY(km_picture_add_row(reading->context, &picture, cells, (int)row.size));
    }
    KM_TRY(km_check_nonogram_size(reading->context, picture.width, picture.height));
    km_nonogram_of_picture(reading->draft.puzzle, &picture);
    return KM_OK;
}

static km_code read_puzzle_element(webpbn_reading *reading) {
    const km_xml *xml = &reading->xml;
    km_code code = next_piece(reading);
    km_phrase type = km_xml_attribute(xml, "type", "grid");
    if (strcmp(type.text, "grid") != 0)
        return KM_FAIL(reading->context, KM_BAD_PUZZLE,
                       "the puzzle is a %s, and only a grid can be read",
                       km_quote(km_span_of(type.text)).text);
    reading->usual_colour = km_xml_attribute(xml, "defaultcolor", "black");
    reading->background = km_xml_attribute(xml, "backgroundcolor", "white");
    while (next_child(reading, 1, NULL, &code)) {
        if (km_span_is(xml->name, "clues"))
            code = read_clues_element(reading);
        else if (km_span_is(xml->name, "solution"))
            code = note_goal(reading);
        else if (km_span_is(xml->name, "color") &&
                 strcmp(km_xml_attribute(xml, "name", "").text, reading->background.text) == 0)
            reading->blank_mark = km_xml_attribute(xml, "char", ".").text[0];
    }
    KM_TRY(code);
    const int *count = reading->draft.count;
    if (count[false] && count[true]) return km_clue_draft_finish(reading->context, &reading->draft);
    if (reading->goal.size) return read_goal(reading);
    return KM_FAIL(reading->context, KM_BAD_PUZZLE,
                   "the puzzle has no clues for its %s, and no goal",
                   count[false] ? "columns" : "rows");
}

km_code km_read_webpbn(km_context *context, km_clue_lines *lines, km_nonogram *puzzle) {
    webpbn_reading reading = {context, {.rest = lines->rest}, {puzzle, {0, 0}}, .blank_mark = '.'};
    km_code code = read_puzzle_element(&reading);
    km_pass_lines(lines, reading.xml.rest.data);
    return code == KM_OK ? KM_OK : KM_WRAP(context, code, "line %d", lines->number + 1);
}

/* The whole document is checked first, so that the search need not know what is open around it. */
static km_code check_webpbn(km_context *context, km_clue_lines lines) {
    km_xml xml = {.rest = lines.rest};
    km_code code;
    bool has_puzzle = false;
    while ((code = km_xml_next(context, &xml, KM_BAD_PUZZLE)) == KM_OK && xml.piece != KM_XML_END)
        has_puzzle |= km_xml_is(&xml, KM_XML_OPEN, "puzzle");
    km_pass_lines(&lines, xml.rest.data);
    if (code != KM_OK) return KM_WRAP(context, code, "line %d", lines.number + 1);
    return has_puzzle ? KM_OK
                      : KM_FAIL(context, KM_BAD_PUZZLE,
                                "the XML is not webpbn's: it has no puzzle element");
}

km_code km_seek_webpbn(km_context *context, km_clue_lines *lines, bool is_first, bool *found) {
    if (is_first) KM_TRY(check_webpbn(context, *lines));
    km_xml xml = {.rest = lines->rest};
    for (*found = false; xml.rest.size && !*found;) {
        km_pass_lines(lines, xml.rest.data);
        xml.depth = 0;
        xml.is_empty = false;
        *found = km_xml_next(NULL, &xml, KM_BAD_PUZZLE) == KM_OK &&
                 km_xml_is(&xml, KM_XML_OPEN, "puzzle");
        if (xml.rest.data == lines->rest.data) break;
    }
    return KM_OK;
}
