/* The rows at the top of a list that are not words: titles, and a header that names the columns. */
#ifndef KM_WORDLIST_HEADINGS_H
#define KM_WORDLIST_HEADINGS_H

#include "wordlist/survey.h"

/* Whether a header's cell, or a JSON key, says that its column holds the words. */
bool km_names_words(km_span cell);

/* How many rows of the sample are titles. The text that it came from ends at `end`. */
int km_count_titles(const km_row_sample *sample, const char *end);

typedef enum { KM_NOT_HEADER, KM_LIKELY_HEADER, KM_SURE_HEADER } km_header_verdict;

/* Of a row, given the survey of those below it. */
km_header_verdict km_judge_header(km_row row, const km_survey *below);

/* The column with that name in any case, or for an empty name that of the words; or -1. */
int km_find_heading(km_row row, km_span name);

#endif
