#include "play/move_text.h"

#include "base/json.h"
#include "base/scan.h"
#include "base/utf8.h"

static const char *const timing_words[] = {
    [KM_AT_ONCE] = "",      [KM_MADE] = "",         [KM_BEGUN] = "begins",
    [KM_WAITING] = "waits", [KM_DROPPED] = "drops", [KM_CLOCK] = NULL};

static void write_spaced_number(km_writer *out, int number) {
    km_write_char(out, ' ');
    km_write_integer(out, number);
}

static void write_move_square(km_writer *out, km_square square) {
    write_spaced_number(out, square.row);
    write_spaced_number(out, square.col);
}

static void write_operand(km_writer *out, const km_descriptor *game,
                          const struct km_lexicon *lexicon, km_operand operand,
                          const km_move *move) {
    switch (operand) {
    case KM_OPERAND_AT: write_spaced_number(out, move->at); break;
    case KM_OPERAND_SQUARE: write_move_square(out, move->square); break;
    case KM_OPERAND_TARGET: write_move_square(out, move->target); break;
    default:
        km_write_char(out, ' ');
        if (operand == KM_OPERAND_CHOICE)
            km_write(out, game->choices[move->choice]);
        else
            game->write_operand(out, lexicon, operand, move);
    }
}

/* False if that is all of the line. */
static bool write_when_and_who(km_writer *out, const km_move *move) {
    if (move->timing != KM_AT_ONCE) {
        km_write_char(out, '@');
        km_write_integer(out, move->tick);
        if (move->timing == KM_CLOCK) return false;
        km_write_char(out, ' ');
    }
    km_write_integer(out, move->seat);
    km_write_char(out, ' ');
    km_write(out, timing_words[move->timing]);
    if (move->timing == KM_BEGUN) km_write_char(out, ' ');
    return move->timing <= KM_BEGUN;
}

void km_write_move(km_writer *out, const km_descriptor *game, const struct km_lexicon *lexicon,
                   const km_move *move) {
    if (game->ticks && !write_when_and_who(out, move)) return;
    km_write(out, game->moves[move->kind].name);
    for (const km_operand *operand = game->moves[move->kind].operands; *operand; operand++)
        write_operand(out, game, lexicon, *operand, move);
}

km_span km_take_token(km_span *text) {
    while (km_take_char(text, ' ') || km_take_char(text, '\t')) continue;
    km_span token = {text->data, 0}, rest = *text;
    if (km_starts_with(rest, '"') && km_json_take_value(&rest, &token)) {
        *text = rest;
        return token;
    }
    for (token.size = 0; text->size && !strchr(" \t#", *text->data); token.size++) km_skip(text, 1);
    return token;
}

km_code km_take_move_number(km_context *context, km_span *text, int *number) {
    km_span token = km_take_token(text), digits = token;
    int sign = km_take_char(&digits, '-') ? -1 : 1;
    int64_t size = digits.size ? 0 : INT64_MAX;
    for (size_t i = 0; i < digits.size && size <= KM_FARTHEST_NUMBER; i++) {
        int digit = digits.data[i] - '0';
        size = digit >= 0 && digit <= 9 ? size * 10 + digit : INT64_MAX;
    }
    if (size > KM_FARTHEST_NUMBER)
        return KM_FAIL(context, KM_BAD_MOVE, "a whole number within %d should come next, not %s",
                       KM_FARTHEST_NUMBER,
                       token.size ? km_quote(token).text : "the end of the line");
    *number = sign * (int)size;
    return KM_OK;
}

static km_code take_move_square(km_context *context, km_span *text, km_square *square) {
    int row = 0, col = 0;
    KM_TRY(km_take_move_number(context, text, &row));
    KM_TRY(km_take_move_number(context, text, &col));
    *square = (km_square){row, col};
    return KM_OK;
}

/* Names may be in capitals. */
static km_phrase take_lower_token(km_span *text) {
    km_phrase lower = {{0}};
    km_span token = km_take_token(text);
    for (size_t i = 0; i < token.size && i < sizeof lower.text - 1; i++)
        lower.text[i] = (char)(token.data[i] | (km_is_ascii_letter(token.data[i]) ? 0x20 : 0));
    return lower;
}

static km_code take_move_choice(km_context *context, km_span *text, const char *const *names,
                                int *choice) {
    km_phrase name = take_lower_token(text);
    *choice = km_find_name(names, km_span_of(name.text));
    if (*choice >= 0) return KM_OK;
    return KM_FAIL(context, KM_BAD_MOVE, "%s should come next, not %s", km_list_names(names).text,
                   km_quote(km_span_of(name.text)).text);
}

static km_code take_when_and_who(km_context *context, km_span *text, km_move *move) {
    if (km_take_char(text, '@')) {
        KM_TRY(km_take_move_number(context, text, &move->tick));
        km_span ahead = *text;
        move->timing = km_take_token(&ahead).size ? KM_MADE : KM_CLOCK;
        if (move->timing == KM_CLOCK) return KM_OK;
    }
    KM_TRY(km_take_move_number(context, text, &move->seat));
    km_span ahead = *text;
    int timing = km_find_name(timing_words, km_span_of(take_lower_token(&ahead).text));
    if (move->timing == KM_AT_ONCE || timing < KM_BEGUN) return KM_OK;
    move->timing = (km_timing)timing;
    *text = ahead;
    return KM_OK;
}

km_timing km_timing_of_line(km_span line) {
    km_move move = {0};
    if (km_starts_with(line, '@')) (void)take_when_and_who(NULL, &line, &move);
    return move.timing;
}

static km_code take_named_move(km_context *context, const km_descriptor *game,
                               const struct km_lexicon *lexicon, km_span *text, km_move *move,
                               struct km_move_room *room) {
    KM_TRY(km_find_move(context, game, km_span_of(take_lower_token(text).text), &move->kind));
    for (const km_operand *operand = game->moves[move->kind].operands; *operand; operand++) {
        switch (*operand) {
        case KM_OPERAND_AT: KM_TRY(km_take_move_number(context, text, &move->at)); break;
        case KM_OPERAND_SQUARE: KM_TRY(take_move_square(context, text, &move->square)); break;
        case KM_OPERAND_TARGET: KM_TRY(take_move_square(context, text, &move->target)); break;
        case KM_OPERAND_CHOICE:
            KM_TRY(take_move_choice(context, text, game->choices, &move->choice));
            break;
        default: KM_TRY(game->take_operand(context, lexicon, *operand, text, move, room));
        }
    }
    return KM_OK;
}

km_code km_read_move(km_context *context, const km_descriptor *game,
                     const struct km_lexicon *lexicon, km_span line, km_move *move,
                     struct km_move_room *room) {
    km_span rest = km_trim(line);
    *move = (km_move){0};
    km_code code = km_check_text(context, line);
    if (code == KM_OK && game->ticks) code = take_when_and_who(context, &rest, move);
    if (code == KM_OK && move->timing <= KM_BEGUN)
        code = take_named_move(context, game, lexicon, &rest, move, room);
    rest = km_trim(rest);
    if (code == KM_OK && rest.size && !km_starts_with(rest, '#'))
        code = KM_FAIL(context, KM_BAD_MOVE, "%s is left over", km_quote(rest).text);
    return code == KM_OK ? KM_OK
                         : KM_WRAP(context, KM_BAD_MOVE, "%s is not a move", km_quote(line).text);
}
