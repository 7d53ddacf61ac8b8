/* A sample of a list's rows, and what their cells hold. */
#ifndef KM_WORDLIST_SURVEY_H
#define KM_WORDLIST_SURVEY_H

#include "base/cells.h"

/* False for a blank row, a comment, a rule such as ----, a code fence, or Excel's sep= line. */
bool km_row_has_content(km_span row);

typedef enum { KM_NO_CONTENT, KM_NUMBER, KM_ONE_WORD, KM_PHRASE, KM_OTHER_CONTENT } km_content;

km_content km_content_of(km_span cell);

/* A cell without a count or remark that follows its word, as in "otter 12" or "otter (n.)". */
km_span km_bare_cell(km_span cell);

enum { KM_SAMPLED_ROWS = 128, KM_SURVEYED_COLUMNS = 16 };

/* The first rows with content, and then some from all through the rest. */
typedef struct {
    int count;
    km_span row[KM_SAMPLED_ROWS];
} km_row_sample;

void km_sample_rows(km_span text, km_row_sample *sample);

typedef struct {
    int words, numbers;
    int repeats; /* words that were met before */
    uint64_t seen[8];
} km_column_survey;

/* Cells that are empty are not counted. */
typedef struct {
    int rows, wide_rows; /* the second have two cells or more */
    int prose_rows;      /* which go on as a definition does */
    int cells, words;
    int fewest_cells, most_cells;
    km_column_survey column[KM_SURVEYED_COLUMNS];
} km_survey;

void km_survey_rows(const km_span *rows, int count, const char *partings, km_survey *survey);

/* The first with words, unless those are a few labels and a later one has far more; or else -1. */
int km_wordiest_column(const km_survey *survey);

#endif
