/* The main module: its functions, its constants and what else it holds. */
#include "api/dictionary/module.h"
#include "api/crossword/functions.h"
#include "api/crossword/race.h"
#include "api/crossword/solver.h"
#include "api/daily.h"
#include "api/nonogram/convert.h"
#include "api/tsunagi/convert.h"
#include "api/view/view.h"
#include "kumimoji/computer.h"
#include "kumimoji/version.h"
#include "kumimoji/word_list.h"

static kmb_value module_version(kmb_call *call) {
    return kmb_string(call, KM_VERSION);
}

static kmb_value module_slice_nodes(kmb_call *call) {
    return kmb_integer(call, KM_SLICE_NODES);
}

static kmb_value module_limits(kmb_call *call) {
    kmb_value map = kmb_new_map(call);
#define SET_LIMIT(constant, name, value)                                                           \
    kmb_set_pair(call, map, km_span_of(name), kmb_integer(call, constant));
    KM_LIMITS(SET_LIMIT)
    return map;
}

static kmb_value module_error_codes(kmb_call *call) {
    kmb_value map = kmb_new_map(call);
    for (int code = KM_OK + 1; code < KM_CODE_COUNT; code++) {
        const char *kind = kmb_error_class_name(km_code_kind((km_code)code));
        if (kind)
            kmb_set_pair(call, map, km_span_of(km_code_name((km_code)code)),
                         kmb_string(call, kind));
    }
    return map;
}

static const kmb_method module_functions[] = {
#ifndef KM_NO_CROSSWORD
    {"generate", "seed: int, " KMB_SETTINGS_OPTIONS, "Deal | Refusal", kmb_module_generate,
     "The deal of a seed from 0 to 4294967295. Its tiles always make a crossword."},
    KMB_DAILY_SEED_FUNCTION,
    {"lexicon", "name: LexiconLike = 'english'", "Lexicon", kmb_module_lexicon,
     "A built-in lexicon: english or japanese."},
    {"judge", "grid: Grid, *, diagonals: bool = False", "Verdict", kmb_module_judge,
     "The verdict on a grid."},
    {"solve", KMB_SOLVE_PARAMETERS, "SolveResult | Refusal", kmb_solve,
     "Make one crossword of all the tiles, or prove that there is none. The lexicon is that of "
     "`keep`, or else English."},
    {"points", "count: int, elapsed_ms: float", "int | Refusal", kmb_module_points,
     "The points for finishing that many tiles in that time."},
    {"saved_elapsed", "text: Document", "float | Refusal", kmb_module_saved_elapsed,
     "The milliseconds on the clock of a saved game."},
#endif
    {0},
};

static const kmb_field module_constants[] = {
    {"version", "str", module_version, "The version, as text."},
    {"slice_nodes", "int", module_slice_nodes, "A size for `step` that fits in a frame."},
    {"limits", "Mapping[str, int]", module_limits, "The stated limits, by name."},
    {"error_codes", "Mapping[Code, str]", module_error_codes,
     "The name of each error code's class."},
#ifndef KM_NO_CROSSWORD
    {"moves", "tuple[MoveName, ...]", kmb_module_moves, "The names of a game's moves."},
    {"party_moves", "tuple[PartyMoveName, ...]", kmb_module_party_moves,
     "The names of all of a party's moves."},
    {"race_moves", "tuple[RaceMoveName, ...]", kmb_race_moves, "The names of a race's moves."},
#endif
    {0},
};

static const kmb_alias module_aliases[] = {
    {.name = "Tiles",
     .doc = "One text of tiles, or a list of single ones.",
     .type = "str | Iterable[str]"},
    {.name = "Document",
     .doc = "A text, or the bytes of a file.",
     .type = "str | bytes",
     .lua_type = "string"},
    {.name = "Path", .type = "str | bytes | PathLike[str] | PathLike[bytes]", .lua_type = "string"},
    {.name = "Day",
     .doc = "YYYY-MM-DD, or in Python a date.",
     .type = "str | date",
     .lua_type = "string"},
    {.name = "Words",
     .doc = "A list of words; in Lua also a table with words for keys, less those that are false.",
     .type = "Iterable[str]",
     .lua_type = "string[]|table<string, any>"},
    {.name = "Cells",
     .doc = "Each tile with its row and column.",
     .type = "Iterable[tuple[int, int, str]] | Mapping[tuple[int, int], str]",
     .lua_type = "kumimoji.Grid|(kumimoji.Cell|[integer, integer, string])[]"},
    {.name = "SquareLike",
     .type = "tuple[int, int]",
     .lua_type = "kumimoji.Square|[integer, integer]"},
    {.name = "Size",
     .doc = "Rows, and then columns.",
     .type = "tuple[int, int]",
     .lua_type = "[integer, integer]|{rows: integer, cols: integer}"},
#ifndef KM_NO_CROSSWORD
    {.name = "LexiconLike", .type = "Lexicon | Language"},
    {.name = "Seat", .doc = "A person's name, or a computer.", .type = "str | Computer"},
    {.name = "Secret",
     .doc = "128 random bits, as 16 bytes or as 32 hex digits.",
     .type = "bytes | str",
     .lua_type = "string"},
    {.name = "HintKind", .type = "Literal['rebuilt', 'rearranged', 'laid', 'drew', 'traded']"},
    {.name = "Language", .choices = km_language_names},
    {.name = "Preset", .choices = km_preset_names},
    {.name = "ListFormat", .choices = km_list_format_names},
    {.name = "Tier", .choices = km_tier_names},
    {.name = "Vocabulary",
     .doc = "The name of a tier, or any `Lexicon`, whose words must then be in both.",
     .type = "Tier | Lexicon"},
    {.name = "Level", .choices = km_level_names},
    {.name = "Length", .choices = km_length_names},
    {.name = "Direction", .choices = km_direction_names},
    {.name = "Strength", .choices = km_strength_names},
    {.name = "Ending", .choices = km_ending_names},
    {.name = "StepKind", .choices = km_step_names},
    {.name = "Preference", .choices = km_preference_names},
    {.name = "SolveStatus", .choices = km_solve_status_names},
#endif
    {.name = "Answers", .choices = km_answers_names},
#ifndef KM_NO_CROSSWORD
    {.name = "MoveName", .list_choices = kmb_module_moves},
    {.name = "PartyMoveName", .list_choices = kmb_module_party_moves},
    {.name = "RaceMoveName", .list_choices = kmb_race_moves},
#endif
    {.name = "Code", .doc = "The cause of a refusal.", .list_choices = module_error_codes},
    {0},
};

static const kmb_class *const module_classes[] = {
#ifndef KM_NO_CROSSWORD
    &kmb_lexicon_class,   &kmb_settings_class,
    &kmb_grid_class,      &kmb_verdict_class,
    &kmb_deal_class,      &kmb_game_class,
    &kmb_party_class,     &kmb_race_class,
    &kmb_seat_view_class, &kmb_computer_class,
    &kmb_solver_class,    &kmb_planner_class,
#endif
    &kmb_history_class,   NULL,
};

static const kmb_record *const module_records[] = {
    &kmb_square_record,
    &kmb_move_record,
#ifndef KM_NO_CROSSWORD
    &kmb_cell_record,
    &kmb_bounds_record,
    &kmb_run_record,
    &kmb_player_record,
    &kmb_seen_player_record,
    &kmb_hint_record,
    &kmb_step_record,
    &kmb_solve_result_record,
    &kmb_laying_record,
    &kmb_skipped_record,
#endif
    NULL,
};

static const kmb_module main_module = {
    .name = "kumimoji",
    .doc = "The crossword tile race.",
    .classes = module_classes,
    .records = module_records,
    .aliases = module_aliases,
    .functions = module_functions,
    .constants = module_constants,
};

#ifdef KM_NO_CROSSWORD
const kmb_module *const kmb_modules[] = {&main_module, &kmb_nonogram_module, &kmb_tsunagi_module,
                                         NULL};
#else
const kmb_module *const kmb_modules[] = {&main_module,           &kmb_view_module,
                                         &kmb_nonogram_module,   &kmb_tsunagi_module,
                                         &kmb_dictionary_module, NULL};
#endif
