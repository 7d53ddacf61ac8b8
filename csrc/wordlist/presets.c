/* FROZEN, each once it is released: a preset decides its lists' fingerprints. */
#include "wordlist/presets.h"

#include "port/bits.h"

const char *const km_preset_names[] = {"english", "catalan", "dutch",  "french",  "german",
                                       "greek",   "hebrew",  "polish", "russian", "spanish",
                                       "swedish", "turkish", "welsh",  NULL};

#define A_TO_Z "a b c d e f g h i j k l m n o p q r s t u v w x y z"
#define LATIN .first_accented = 0xE0, .last_accented = 0x17F
#define LIGATURES "æae œoe ßss øo "
#define WESTERN .encodings = "windows-1252"

static const km_preset presets[] = {
    {A_TO_Z, "", LIGATURES, LATIN, WESTERN},
    {"a b c ç d e f g h i j l l·l m n ny o p qu r s t u v x z", "k q w y", LIGATURES "ŀl· •· ‧·",
     LATIN, WESTERN},
    {A_TO_Z, "", LIGATURES "ĳij", LATIN, WESTERN},
    {A_TO_Z, "", LIGATURES, LATIN, .encodings = "windows-1252 iso-8859-15"},
    {A_TO_Z " ä ö ü", "", LIGATURES, LATIN, WESTERN},
    {"α β γ δ ε ζ η θ ι κ λ μ ν ξ ο π ρ σ τ υ φ χ ψ ω", "", "", .first_accented = 0x390,
     .last_accented = 0x3CE, .encodings = "iso-8859-7 windows-1253"},
    /* Final forms play as the others, and the vowel points are dropped. */
    {"א ב ג ד ה ו ז ח ט י כ ל מ נ ס ע פ צ ק ר ש ת", "",
     "\u05DA\u05DB \u05DD\u05DE \u05DF\u05E0 \u05E3\u05E4 \u05E5\u05E6 \u05B0 \u05B1 \u05B2 \u05B3 "
     "\u05B4 \u05B5 \u05B6 \u05B7 \u05B8 \u05B9 \u05BA \u05BB \u05BC \u05BD \u05BF \u05C1 \u05C2 "
     "\u05C7",
     .encodings = "windows-1255 iso-8859-8"},
    {"a ą b c ć d e ę f g h i j k l ł m n ń o ó p r s ś t u w y z ź ż", "q v x", LIGATURES, LATIN,
     .encodings = "iso-8859-2 windows-1250"},
    /* The commonest come first, which tells its encodings apart. Marks of stress are dropped. */
    {"о е а и н т с р в л к м д п у я ы ь г з б ч й х ж ш ю ц щ э ф ъ", "",
     "ёе ѐе ѝи \u0300 \u0301", .encodings = "windows-1251 koi8-r iso-8859-5"},
    {"a b c ch d e f g h i j l ll m n ñ o p q r rr s t u v x y z", "k w", LIGATURES, LATIN,
     WESTERN},
    {"a b c d e f g h i j k l m n o p r s t u v x y z å ä ö", "q w", "æä øö œoe ßss", LATIN,
     WESTERN},
    {"a b c ç d e f g ğ h ı i j k l m n o ö p r s ş t u ü v y z", "", "âa îi ûu",
     .encodings = "windows-1254", .dotless_i = true},
    {"a b c ch d dd e f ff g ng h i j l ll m n o p ph r rh s t th u w y", "k q v x z",
     LIGATURES "ẁw ẃw ẅw ỳy", LATIN, .encodings = "iso-8859-14"},
};

_Static_assert(KM_COUNT_OF(presets) + 1 == KM_COUNT_OF(km_preset_names), "one for each name");

const km_preset *km_find_preset(const char *name) {
    int index = name ? km_find_name(km_preset_names, km_span_of(name)) : -1;
    return index < 0 ? NULL : &presets[index];
}
