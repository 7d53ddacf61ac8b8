#include "lexicon/fold.h"

#include "base/utf8.h"

uint32_t km_plain_kana(uint32_t hiragana) {
    /* What each of U+3041 to U+3096 plays as. */
    static const wchar_t plays_as[] = L"ああいいううええおおかかききくくけけここ"
                                      L"ささししすすせせそそたたちちつつつててとと"
                                      L"なにぬねのはははひひひふふふへへへほほほ"
                                      L"まみむめもややゆゆよよらりるれろわわいえおんうかけ";
    return plays_as[hiragana - KM_FIRST_HIRAGANA];
}

static uint32_t normal_width(uint32_t point) {
    /* U+FF64 to U+FF9D, the half-width forms. */
    static const wchar_t half_width[] = L"、・をぁぃぅぇぉゃゅょっーあいうえおかきくけこ"
                                        L"さしすせそたちつてとなにぬねのはひふへほ"
                                        L"まみむめもやゆよらりるれろわん";
    if (point >= 0xFF01 && point <= 0xFF5E) return point - 0xFF01 + '!';
    if (point >= 0xFF64 && point <= 0xFF9D) return half_width[point - 0xFF64];
    return point;
}

static bool is_voicing_mark(uint32_t point) {
    return (point >= 0x3099 && point <= 0x309C) || point == 0xFF9E || point == 0xFF9F;
}

static void skip_voicing_mark(km_span *text) {
    km_span ahead = *text;
    if (ahead.size && is_voicing_mark(km_utf8_next(&ahead))) *text = ahead;
}

static uint32_t as_hiragana(uint32_t point) {
    enum { KATAKANA_OFFSET = 0x60 };
    return km_is_hiragana(point - KATAKANA_OFFSET) ? point - KATAKANA_OFFSET : point;
}

uint32_t km_take_plain(km_span *text) {
    uint32_t point = as_hiragana(normal_width(km_utf8_next(text)));
    if (!km_is_hiragana(point)) return point;
    skip_voicing_mark(text);
    return km_plain_kana(point);
}

bool km_stands_alone(uint32_t point) {
    return !km_combines(point) && !is_voicing_mark(point);
}

static void take_combining(km_span *text, km_cluster *cluster) {
    for (int taken = 1; taken < KM_CLUSTER_CHARACTERS && text->size; taken++) {
        km_span ahead = *text;
        uint32_t point = km_utf8_next(&ahead);
        if (!km_combines(point)) break;
        cluster->count += km_decompose(point, cluster->point + cluster->count);
        *text = ahead;
    }
    km_order_marks(cluster->point, cluster->count);
}

/* An i has its dot already, so İ is i. */
static void fold_dot_of_i(km_cluster *cluster) {
    enum { DOT_ABOVE = 0x307 };
    if (cluster->point[0] != 'i' || cluster->count < 2 || cluster->point[1] != DOT_ABOVE) return;
    cluster->count--;
    memmove(cluster->point + 1, cluster->point + 2,
            sizeof(uint32_t) * (size_t)(cluster->count - 1));
}

void km_take_decomposed(km_span *text, bool dotless_i, km_cluster *cluster) {
    uint32_t *base = cluster->point;
    cluster->count = 1;
    *base = km_take_plain(text);
    if (km_is_hiragana(*base)) return;
    cluster->count = km_decompose(*base, cluster->point);
    if (km_is_hiragana(as_hiragana(*base))) { /* such as ヷ, which has no hiragana of its own */
        cluster->count = 1;
        *base = km_plain_kana(as_hiragana(*base));
        return;
    }
    take_combining(text, cluster);
    *base = dotless_i && *base == 'I' && cluster->count == 1 ? KM_DOTLESS_I : km_lower_case(*base);
    fold_dot_of_i(cluster);
}

void km_take_cluster(km_span *text, bool dotless_i, km_cluster *cluster) {
    km_take_decomposed(text, dotless_i, cluster);
    cluster->count = km_compose_all(cluster->point, cluster->count);
}
