/* The 8-bit encodings that word lists are still found in. All begin with ASCII. */
#ifndef KM_BASE_CODE_PAGES_H
#define KM_BASE_CODE_PAGES_H

#include <stdint.h>

typedef struct {
    const char *name;
    uint16_t high[128]; /* the characters of bytes 128 and up; U+FFFD for an unused one */
} km_code_page;

/* It ends with a zero entry. */
extern const km_code_page km_code_pages[];

#endif
