#include "lexicon/alphabet.h"

/*
 * Outside a to z, codes are private-use characters: these plus the letter's place.
 * FROZEN: saves hold tiles as their codes.
 */
enum { FIRST_PLAIN_CODE = 0xE000, FIRST_WILD_CODE = 0xF000 };

int km_compare_spellings(const km_spelling *one, const km_spelling *other) {
    for (int i = 0; i < KM_MAX_SPELLING; i++)
        if (one->point[i] != other->point[i]) return one->point[i] < other->point[i] ? -1 : 1;
    return 0;
}

void km_alphabet_add(km_alphabet *alphabet, km_spelling spelling, int mix) {
    int letter = alphabet->count++;
    uint32_t point = spelling.point[1] ? 0 : spelling.point[0];
    alphabet->point[letter] = point;
    alphabet->spelling[letter] = spelling;
    alphabet->mix[letter] = (uint16_t)mix;
    alphabet->set_size += mix;
    if (point)
        alphabet->by_low_byte[point % KM_QUICK_LETTERS] = (uint8_t)letter;
    else
        alphabet->long_letters |= km_bit(letter);
    alphabet->within_ascii = !alphabet->long_letters && alphabet->point[0] >= 'a' && point <= 'z';
}

int km_alphabet_search(const km_alphabet *alphabet, uint32_t point) {
    for (int letter = 0; point && letter < alphabet->count; letter++)
        if (alphabet->point[letter] == point) return letter;
    return -1;
}

int km_alphabet_find_spelling(const km_alphabet *alphabet, const km_spelling *spelling) {
    if (!spelling->point[1]) return km_alphabet_find(alphabet, spelling->point[0]);
    for (uint64_t letters = alphabet->long_letters; letters;) {
        int letter = km_pop_bit(&letters);
        if (km_compare_spellings(&alphabet->spelling[letter], spelling) == 0) return letter;
    }
    return -1;
}

const km_fold_rule *km_alphabet_rule(const km_alphabet *alphabet, uint32_t point) {
    for (int i = 0; i < alphabet->fold_count && alphabet->fold[i].from <= point; i++)
        if (alphabet->fold[i].from == point) return &alphabet->fold[i];
    return NULL;
}

uint32_t km_tile_code(const km_alphabet *alphabet, km_tile tile) {
    if (tile == KM_BLANK) return '*';
    uint32_t letter = (uint32_t)km_tile_letter(tile);
    if (alphabet->within_ascii)
        return alphabet->point[letter] - (km_tile_is_wild(tile) ? 'a' - 'A' : 0);
    return letter + (km_tile_is_wild(tile) ? FIRST_WILD_CODE : FIRST_PLAIN_CODE);
}

km_tile km_tile_of_code(const km_alphabet *alphabet, uint32_t code) {
    if (code == '*') return KM_BLANK;
    if (alphabet->within_ascii) {
        bool wild = code >= 'A' && code <= 'Z';
        int letter = km_alphabet_find(alphabet, wild ? code + ('a' - 'A') : code);
        return letter < 0 ? KM_NO_TILE : (km_tile)(letter | (wild ? KM_WILD : 0));
    }
    uint32_t count = (uint32_t)alphabet->count;
    if (code - FIRST_PLAIN_CODE < count) return (km_tile)(code - FIRST_PLAIN_CODE);
    if (code - FIRST_WILD_CODE < count) return (km_tile)((code - FIRST_WILD_CODE) | KM_WILD);
    return KM_NO_TILE;
}
