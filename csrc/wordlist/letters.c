#include "wordlist/letters.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "lexicon/first_rules.h"
#include "lexicon/index.h"
#include "lexicon/spelling.h"
#include "wordlist/presets.h"

enum { SMALLEST_SET = 5, LONGEST_RULE_TEXT = 64, A_FOLD = -1 };

/*
 * A letter of the mix with its count, or a fold. Which letter rules will read them is not known
 * until the list has been read, so a km_word_list keeps them as they were typed: this, and then the
 * two texts.
 */
typedef struct {
    int16_t count;
    uint8_t from_size, to_size;
} kept_rule;

typedef struct {
    int count;
    km_span from, to;
} given_rule;

static km_code keep_rule(km_context *context, km_word_list *list, given_rule rule) {
    kept_rule kept = {(int16_t)rule.count, (uint8_t)rule.from.size, (uint8_t)rule.to.size};
    km_writer out = {list->rules, sizeof list->rules, list->rules_size};
    km_write_span(&out, (km_span){(const char *)&kept, sizeof kept});
    km_write_span(&out, rule.from);
    km_write_span(&out, rule.to);
    if (out.size > out.capacity)
        return KM_FAIL(context, KM_TOO_LARGE,
                       "the mix and fold have more than the limits of %d letters and %d rules",
                       KM_MAX_ALPHABET, KM_MAX_FOLDS);
    list->rules_size = out.size;
    return KM_OK;
}

static bool take_rule(km_span *rules, given_rule *rule) {
    kept_rule kept;
    if (!rules->size) return false;
    memcpy(&kept, rules->data, sizeof kept);
    const char *from = rules->data + sizeof kept;
    *rule = (given_rule){kept.count, {from, kept.from_size}, {from + kept.from_size, kept.to_size}};
    km_skip(rules, sizeof kept + kept.from_size + kept.to_size);
    return true;
}

static km_code refuse_mix_letter(km_context *context, km_span letter) {
    return KM_FAIL(context, KM_BAD_MIX, "the mix has %s, which is not a tile of 1 to %d letters",
                   km_quote(letter).text, KM_MAX_SPELLING);
}

static km_code refuse_fold(km_context *context, given_rule rule) {
    return KM_FAIL(context, KM_BAD_FOLD,
                   "%s cannot fold onto %s; one letter folds onto 1 to %d, and a joiner such as - "
                   "onto another or onto nothing",
                   km_quote(rule.from).text, km_quote(rule.to).text, KM_MAX_SPELLING);
}

km_code km_word_list_mix(km_context *context, km_word_list *list, km_span letter, int64_t count) {
    if (letter.size > LONGEST_RULE_TEXT) return refuse_mix_letter(context, letter);
    if (count < 0 || count > KM_MAX_BAG)
        return KM_FAIL(context, KM_BAD_MIX, "the mix's count of %s must be from 0 to %d",
                       km_quote(letter).text, KM_MAX_BAG);
    list->has_mix = true;
    return keep_rule(context, list, (given_rule){(int)count, letter, {"", 0}});
}

km_code km_word_list_fold(km_context *context, km_word_list *list, km_span from, km_span to) {
    given_rule rule = {A_FOLD, from, to};
    if (from.size > LONGEST_RULE_TEXT || to.size > LONGEST_RULE_TEXT)
        return refuse_fold(context, rule);
    return keep_rule(context, list, rule);
}

typedef struct {
    km_context *context;
    bool by_first_rules;
    km_alphabet *alphabet;
    int kept_count;
    uint32_t kept[KM_MAX_ALPHABET]; /* letters folded onto themselves, to overrule a preset */
} alphabet_draft;

static bool is_draft_letter(const alphabet_draft *draft, uint32_t point) {
    return draft->by_first_rules ? km_is_first_letter(point) : km_is_letter(point);
}

/* The rest of ASCII's punctuation is kept for typed tiles and lists to give a meaning to. */
static bool is_draft_joiner(const alphabet_draft *draft, uint32_t point) {
    bool is_kept = point < 0x80 && !strchr("'-._", (int)point);
    return !draft->by_first_rules && km_kind_of(point) == KM_JOINER && !is_kept;
}

/* Gives how many characters the text is, or -1 if it is too many, or not letters and joiners. */
static int read_spelling(const alphabet_draft *draft, km_span text, km_spelling *spelling) {
    *spelling = (km_spelling){{0}};
    int length = 0;
    for (km_cluster cluster = {1, {0}}; text.size;) {
        if (draft->by_first_rules)
            cluster.point[0] = km_take_first_fold(&text);
        else
            km_take_cluster(&text, draft->alphabet->dotless_i, &cluster);
        for (const uint32_t *point = cluster.point; point < cluster.point + cluster.count;
             point++) {
            if (length == KM_MAX_SPELLING) return -1;
            if (!is_draft_letter(draft, *point) && !is_draft_joiner(draft, *point)) return -1;
            spelling->point[length++] = *point;
        }
    }
    return length;
}

static km_code add_draft_letter(alphabet_draft *draft, km_spelling spelling, int count) {
    if (draft->alphabet->count == KM_MAX_ALPHABET)
        return KM_FAIL(draft->context, KM_TOO_LARGE,
                       "the mix has more letters than the limit of %d", KM_MAX_ALPHABET);
    km_alphabet_add(draft->alphabet, spelling, count);
    return KM_OK;
}

static km_code add_given_letter(alphabet_draft *draft, given_rule rule) {
    km_spelling spelling;
    int length = read_spelling(draft, rule.from, &spelling);
    if (length < 1 || (length > 1 && draft->by_first_rules) ||
        !is_draft_letter(draft, spelling.point[0]))
        return refuse_mix_letter(draft->context, rule.from);
    if (km_alphabet_find_spelling(draft->alphabet, &spelling) >= 0)
        return KM_FAIL(draft->context, KM_BAD_MIX,
                       "the mix has %s twice, since case and voicing marks make no difference",
                       km_quote_spelling(&spelling).text);
    return add_draft_letter(draft, spelling, rule.count);
}

/* Keeps the rules in code-point order. */
static km_code insert_fold(alphabet_draft *draft, km_fold_rule rule) {
    km_alphabet *alphabet = draft->alphabet;
    const km_fold_rule *known = km_alphabet_rule(alphabet, rule.from);
    if (known && km_compare_spellings(&known->to, &rule.to) == 0) return KM_OK;
    if (known)
        return KM_FAIL(draft->context, KM_BAD_FOLD,
                       "%s folds in two ways, since case makes no difference",
                       km_quote_point(rule.from).text);
    if (alphabet->fold_count == KM_MAX_FOLDS)
        return KM_FAIL(draft->context, KM_TOO_LARGE, "fold has more rules than the limit of %d",
                       KM_MAX_FOLDS);
    int at = alphabet->fold_count++;
    for (; at > 0 && alphabet->fold[at - 1].from > rule.from; at--)
        alphabet->fold[at] = alphabet->fold[at - 1];
    alphabet->fold[at] = rule;
    return KM_OK;
}

static km_code add_given_fold(alphabet_draft *draft, given_rule given) {
    km_spelling from, to;
    int from_length = read_spelling(draft, given.from, &from);
    int length = read_spelling(draft, given.to, &to);
    if (from_length != 1 || length < 0) return refuse_fold(draft->context, given);
    bool is_letter = is_draft_letter(draft, from.point[0]);
    bool fits = is_letter ? length > 0 && is_draft_letter(draft, to.point[0])
                          : length == 0 || (length == 1 && is_draft_joiner(draft, to.point[0]));
    if (!fits) return refuse_fold(draft->context, given);
    if (km_compare_spellings(&from, &to) != 0)
        return insert_fold(draft, (km_fold_rule){from.point[0], to});
    if (is_letter && draft->kept_count < KM_MAX_ALPHABET)
        draft->kept[draft->kept_count++] = from.point[0];
    return KM_OK;
}

/* Takes an item off one of a preset's texts, as it stands. */
static bool take_preset_item(km_span *text, km_spelling *item) {
    km_span word;
    if (!text->size) return false;
    km_take_field(text, ' ', &word);
    *item = (km_spelling){{0}};
    for (int length = 0; word.size; length++) item->point[length] = km_utf8_next(&word);
    return true;
}

static bool is_folded_away(const km_alphabet *alphabet, const km_spelling *spelling) {
    for (int i = 0; i < km_spelling_length(spelling); i++)
        if (km_alphabet_rule(alphabet, spelling->point[i])) return true;
    return false;
}

static km_code offer_letter(alphabet_draft *draft, km_spelling letter, int count) {
    if (is_folded_away(draft->alphabet, &letter)) return KM_OK;
    if (km_alphabet_find_spelling(draft->alphabet, &letter) >= 0) return KM_OK;
    return add_draft_letter(draft, letter, count);
}

static km_code add_preset_letters(alphabet_draft *draft, const km_preset *preset) {
    km_spelling letter;
    for (int i = 0; i < draft->kept_count; i++)
        KM_TRY(offer_letter(draft, (km_spelling){{draft->kept[i]}}, 1));
    for (km_span rest = km_span_of(preset->tiles); take_preset_item(&rest, &letter);)
        KM_TRY(offer_letter(draft, letter, 1));
    for (km_span rest = km_span_of(preset->untiled); take_preset_item(&rest, &letter);)
        KM_TRY(offer_letter(draft, letter, 0));
    return KM_OK;
}

static bool is_fold_target(const km_alphabet *alphabet, uint32_t point) {
    for (int rule = 0; rule < alphabet->fold_count; rule++)
        for (int i = 0; i < KM_MAX_SPELLING; i++)
            if (alphabet->fold[rule].to.point[i] == point) return true;
    return false;
}

/* A preset's rule gives way to the caller's own letters and rules. */
static km_code offer_fold(alphabet_draft *draft, km_fold_rule rule) {
    const km_alphabet *alphabet = draft->alphabet;
    if (km_alphabet_find(alphabet, rule.from) >= 0 || km_alphabet_rule(alphabet, rule.from) ||
        is_fold_target(alphabet, rule.from) || is_folded_away(alphabet, &rule.to))
        return KM_OK;
    return insert_fold(draft, rule);
}

static km_code add_preset_folds(alphabet_draft *draft, const km_preset *preset) {
    km_spelling item;
    for (km_span rest = km_span_of(preset->folds); take_preset_item(&rest, &item);)
        KM_TRY(offer_fold(draft, (km_fold_rule){item.point[0], {{item.point[1], item.point[2]}}}));
    for (uint32_t point = preset->first_accented; point && point <= preset->last_accented;
         point++) {
        uint32_t parts[KM_MAX_DECOMPOSITION];
        if (km_lower_case(point) == point && km_decompose(point, parts) > 1)
            KM_TRY(offer_fold(draft, (km_fold_rule){point, {{parts[0]}}}));
    }
    return KM_OK;
}

static km_code check_fold_rule(km_context *context, const km_alphabet *alphabet,
                               const km_fold_rule *rule) {
    for (int letter = 0; letter < alphabet->count; letter++)
        for (int i = 0; i < KM_MAX_SPELLING; i++)
            if (alphabet->spelling[letter].point[i] == rule->from)
                return KM_FAIL(context, KM_BAD_FOLD,
                               "%s is folded away, so it cannot be in the mix",
                               km_quote_point(rule->from).text);
    for (int i = 0; i < km_spelling_length(&rule->to); i++)
        if (km_alphabet_rule(alphabet, rule->to.point[i]))
            return KM_FAIL(context, KM_BAD_FOLD,
                           "%s folds onto %s, which folds too; give the final letters",
                           km_quote_point(rule->from).text, km_quote_point(rule->to.point[i]).text);
    return KM_OK;
}

static km_code check_draft(const alphabet_draft *draft, bool has_mix) {
    const km_alphabet *alphabet = draft->alphabet;
    if (has_mix && (alphabet->set_size < SMALLEST_SET || alphabet->set_size > KM_MAX_BAG))
        return KM_FAIL(draft->context, KM_BAD_MIX,
                       "the mix has %d tiles, and must have from %d to %d", alphabet->set_size,
                       SMALLEST_SET, KM_MAX_BAG);
    for (int rule = 0; rule < alphabet->fold_count; rule++)
        KM_TRY(check_fold_rule(draft->context, alphabet, &alphabet->fold[rule]));
    return KM_OK;
}

km_code km_list_alphabet(km_context *context, const km_word_list *list, bool by_first_rules,
                         km_alphabet *alphabet) {
    if (list->base) {
        *alphabet = list->base->alphabet;
        return KM_OK;
    }
    const km_preset *preset = km_find_preset(list->options.preset);
    alphabet_draft draft = {
        .context = context, .by_first_rules = by_first_rules, .alphabet = alphabet};
    *alphabet = (km_alphabet){.dotless_i = preset && preset->dotless_i,
                              .rules = by_first_rules ? KM_EITHER_RULES : KM_UNICODE_RULES};
    given_rule rule;
    for (km_span rest = {list->rules, list->rules_size}; take_rule(&rest, &rule);)
        KM_TRY((rule.count == A_FOLD ? add_given_fold : add_given_letter)(&draft, rule));
    if (preset && !list->has_mix) KM_TRY(add_preset_letters(&draft, preset));
    if (preset) KM_TRY(add_preset_folds(&draft, preset));
    km_sort_alphabet(alphabet);
    return check_draft(&draft, list->has_mix);
}

void km_sort_alphabet(km_alphabet *alphabet) {
    km_spelling spelling[KM_MAX_ALPHABET];
    int mix[KM_MAX_ALPHABET], count = alphabet->count;
    for (int letter = 0; letter < count; letter++) {
        int at = letter;
        for (; at > 0 && km_compare_spellings(&spelling[at - 1], &alphabet->spelling[letter]) > 0;
             at--) {
            spelling[at] = spelling[at - 1];
            mix[at] = mix[at - 1];
        }
        spelling[at] = alphabet->spelling[letter];
        mix[at] = alphabet->mix[letter];
    }
    alphabet->count = alphabet->set_size = 0;
    alphabet->long_letters = 0;
    memset(alphabet->by_low_byte, 0, sizeof alphabet->by_low_byte);
    for (int letter = 0; letter < count; letter++)
        km_alphabet_add(alphabet, spelling[letter], mix[letter]);
}
