/* The stated limits. Input past one is refused at once, with a message that gives it. */
#ifndef KUMIMOJI_LIMITS_H
#define KUMIMOJI_LIMITS_H

#ifdef __cplusplus
extern "C" {
#endif

/* X(constant, name, value). FROZEN from below: a lower limit would refuse saves and seeds. */
#define KM_LIMITS(X)                                                                               \
    X(KM_MAX_BAG, "bag", 288)                                                                      \
    X(KM_MAX_SUPPLY, "line", 432)                                                                  \
    X(KM_MAX_SIDE, "table", 60)                                                                    \
    X(KM_MAX_COORDINATE, "coordinate", 1000000)                                                    \
    X(KM_MAX_WORD, "word", 15)                                                                     \
    X(KM_MAX_ALPHABET, "alphabet", 62)                                                             \
    X(KM_MAX_SPELLING, "spelling", 4)                                                              \
    X(KM_MAX_SEATS, "seats", 8)                                                                    \
    X(KM_MAX_NAME, "name", 20)                                                                     \
    X(KM_MAX_TICKS, "ticks", 1000000000)                                                           \
    X(KM_MAX_PACE, "pace", 60000)                                                                  \
    X(KM_MAX_LAYINGS, "layings", 1000000)                                                          \
    X(KM_MAX_INCLUDE, "include", 16)                                                               \
    X(KM_MAX_TEXT, "text", 1 << 20)                                                                \
    X(KM_MAX_WORDS, "words", 4000000)                                                              \
    X(KM_MAX_LIST_TEXT, "list_text", 1 << 28)                                                      \
    X(KM_MAX_FOLDS, "folds", 128)                                                                  \
    X(KM_MAX_NONOGRAM_SIDE, "nonogram_side", 128)                                                  \
    X(KM_MAX_TSUNAGI_SIDE, "tsunagi_side", 40)                                                     \
    X(KM_MAX_JSON_DEPTH, "json_depth", 64)                                                         \
    X(KM_MAX_XML_DEPTH, "xml_depth", 32)                                                           \
    X(KM_MAX_PUZZLES, "puzzles", 100000)                                                           \
    X(KM_MAX_DEAL_STEPS, "deal_steps", 30000)

#define KM_LIMIT_CONSTANT(constant, name, value) constant = (value),
enum { KM_LIMITS(KM_LIMIT_CONSTANT) };
#undef KM_LIMIT_CONSTANT

#ifdef __cplusplus
}
#endif
#endif
