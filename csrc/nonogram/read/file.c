/* Telling the formats apart, and taking a file's puzzles in turn. */
#include "base/document.h"
#include "base/foreign.h"
#include "base/puzzlink.h"
#include "nonogram/read/readers.h"

const char *const km_nonogram_format_names[] = {"non", "nin",      "pattern", "picture",    "xml",
                                                "mk",  "cwd",      "g",       "tournament", "json",
                                                "pbm", "puzzlink", NULL};

static km_nonogram_reader *const format_readers[] = {
    km_read_non,        km_read_nin,        km_read_pattern_id, km_read_typed_picture,
    km_read_webpbn,     km_read_mk,         km_read_cwd,        km_read_olsak,
    km_read_tournament, km_read_json_clues, km_read_pbm,        km_read_clue_url};

_Static_assert(KM_COUNT_OF(format_readers) == KM_FORMAT_ANY, "a reader for each format");

/* The formats that show in how they begin, and part their puzzles in a way of their own. */
static km_nonogram_format marked_format(km_clue_lines lines) {
    if (km_looks_like_pbm(lines)) return KM_FORMAT_PBM;
    if (km_looks_like_pattern_id(lines)) return KM_FORMAT_PATTERN;
    if (!km_next_written_line(&lines)) return KM_FORMAT_ANY;
    km_span line = lines.line;
    if (km_is_puzzlink(line)) return KM_FORMAT_PUZZLINK;
    if (km_starts_with(line, '<')) return KM_FORMAT_XML;
    if (km_starts_with(line, '{') || km_starts_with(line, '[')) return KM_FORMAT_JSON;
    return km_take_char(&line, '$') && km_starts_with_digit(km_trim(line)) ? KM_FORMAT_TOURNAMENT
                                                                           : KM_FORMAT_ANY;
}

static bool reads_as(km_nonogram_format format, km_clue_lines lines, km_nonogram *scratch) {
    return format_readers[format](NULL, &lines, scratch) == KM_OK;
}

static bool is_sound_as(km_nonogram_format format, km_clue_lines lines, km_nonogram *scratch) {
    return reads_as(format, lines, scratch) && km_nonogram_check(NULL, scratch) == KM_OK;
}

/* A .nin may have a stray gap just where a .mk has its own. */
static km_nonogram_format likeliest_sized_format(km_clue_lines lines, km_nonogram *scratch) {
    km_nonogram_format format = km_sized_format(lines);
    bool is_stray = format == KM_FORMAT_MK && !is_sound_as(format, lines, scratch) &&
                    is_sound_as(KM_FORMAT_NIN, lines, scratch);
    return is_stray ? KM_FORMAT_NIN : format;
}

/* Ones and zeros may be a picture or clues. */
static km_nonogram_format plain_format(km_clue_lines start, km_nonogram *scratch) {
    km_nonogram_format sized = likeliest_sized_format(start, scratch);
    bool is_cwd = sized == KM_FORMAT_CWD;
    km_cells cells;
    int width;
    for (km_clue_lines lines = start; km_next_written_line(&lines);) {
        if (km_cells_read(NULL, lines.line, &cells, &width) != KM_BAD_PUZZLE) continue;
        if (sized != KM_FORMAT_ANY && (!is_cwd || reads_as(sized, start, scratch))) return sized;
        if (km_is_ascii_letter(*lines.line.data) || *lines.line.data == ':')
            return km_looks_like_olsak(start) && !reads_as(KM_FORMAT_NON, start, scratch)
                       ? KM_FORMAT_G
                       : KM_FORMAT_NON;
        if (is_cwd && km_starts_with_digit(lines.line)) return sized;
    }
    if (sized == KM_FORMAT_ANY || (is_cwd && reads_as(KM_FORMAT_PICTURE, start, scratch)))
        return KM_FORMAT_PICTURE;
    return reads_as(sized, start, scratch) ? sized : KM_FORMAT_PICTURE;
}

static bool parts_by_rules(km_nonogram_format format) {
    return format == KM_FORMAT_ANY || format == KM_FORMAT_NON || format == KM_FORMAT_NIN ||
           format == KM_FORMAT_PICTURE || format == KM_FORMAT_MK || format == KM_FORMAT_CWD ||
           format == KM_FORMAT_G;
}

static bool is_pack_rule(km_span line) {
    return km_take_word(&line, "====");
}

/* Takes the lines up to the next ==== of a pack, and that too. */
static km_clue_lines take_pack_part(km_clue_lines *lines) {
    km_clue_lines part = *lines;
    while (km_next_clue_line(lines))
        if (is_pack_rule(lines->line)) {
            part.rest.size = (size_t)(lines->line.data - part.rest.data);
            break;
        }
    return part;
}

/* An empty file is left for a reader to refuse. */
static km_code seek_puzzle(km_context *context, km_nonogram_file *file, km_clue_lines lines) {
    bool is_first = file->count == 0;
    if (file->format == KM_FORMAT_XML) {
        KM_TRY(km_seek_webpbn(context, &lines, is_first, &file->has_more));
    } else if (file->format == KM_FORMAT_JSON) {
        KM_TRY(km_seek_json_clues(context, &lines, is_first, &file->has_more));
    } else {
        km_clue_lines ahead = lines;
        while ((file->has_more = km_next_written_line(&ahead)) && is_pack_rule(ahead.line))
            lines = ahead;
    }
    file->has_more |= is_first;
    file->rest = lines.rest;
    file->line = lines.number;
    return KM_OK;
}

km_code km_nonogram_open(km_context *context, km_span text, km_nonogram_format format,
                         km_nonogram_file *file) {
    km_clue_lines lines = {.rest = text};
    KM_TRY(km_refuse_foreign_file(context, text));
    *file = (km_nonogram_file){.format = format == KM_FORMAT_ANY ? marked_format(lines) : format};
    return seek_puzzle(context, file, lines);
}

km_code km_nonogram_next(km_context *context, km_nonogram_file *file, km_nonogram *puzzle) {
    km_clue_lines lines = {.rest = file->rest, .number = file->line}, part;
    km_nonogram_format format = file->format;
    if (file->count == KM_MAX_PUZZLES)
        return KM_FAIL(context, KM_TOO_LARGE, "the file has more puzzles than the limit of %d",
                       KM_MAX_PUZZLES);
    if (parts_by_rules(format)) part = take_pack_part(&lines);
    if (format == KM_FORMAT_ANY) format = plain_format(part, puzzle);
    km_code code = format_readers[format](context, parts_by_rules(format) ? &part : &lines, puzzle);
    if (code == KM_OK) code = km_nonogram_check(context, puzzle);
    if (code != KM_OK)
        return file->count ? KM_WRAP(context, code, "puzzle %d", file->count + 1) : code;
    file->count++;
    return seek_puzzle(context, file, lines);
}

typedef struct {
    km_nonogram_format format;
    km_nonogram *puzzle;
} nonogram_reading;

static km_code read_only_puzzle(km_context *context, km_span text, void *state) {
    const nonogram_reading *reading = state;
    km_nonogram_file file;
    KM_TRY(km_nonogram_open(context, text, reading->format, &file));
    KM_TRY(km_nonogram_next(context, &file, reading->puzzle));
    if (!file.has_more) return KM_OK;
    km_clue_lines next = {.rest = file.rest, .number = file.line};
    km_next_written_line(&next);
    return KM_FAIL(context, KM_BAD_PUZZLE,
                   "line %d: this is a pack of puzzles, and only one puzzle can be read at a time; "
                   "all_from_text and all_from_file read them in turn",
                   next.number);
}

/* Old files have Latin-1 in their credits, which are never read. Elsewhere it is refused. */
km_code km_nonogram_read(km_context *context, km_span bytes, km_nonogram_format format,
                         km_nonogram *puzzle) {
    return km_read_unchecked_document(context, bytes, KM_MAX_TEXT, read_only_puzzle,
                                      &(nonogram_reading){format, puzzle});
}
