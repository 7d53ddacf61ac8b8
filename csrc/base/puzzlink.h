/* The addresses of puzz.link and its kin, as https://puzz.link/p?numlin/5/5/1i2h3g3j2g45g51i4. */
#ifndef KM_BASE_PUZZLINK_H
#define KM_BASE_PUZZLINK_H

#include "kumimoji/text.h"

typedef struct {
    km_span kind;
    int width, height;
    km_span numbers;
} km_puzzlink;

/* Whether a line is one, on any host, for any kind of puzzle. */
bool km_is_puzzlink(km_span line);

/* A failure has the `refusal` code. */
km_code km_read_puzzlink(km_context *context, km_span line, km_code refusal, km_puzzlink *link);

/*
 * Fills `count` places from the link's numbers, with 0 where there is none. They are in
 * hexadecimal, and the letters from g on each pass over so many places.
 */
km_code km_read_url_numbers(km_context *context, km_span numbers, km_code refusal, uint8_t *places,
                            int count);

#endif
