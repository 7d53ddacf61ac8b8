/* SipHash-2-4, by Aumasson and Bernstein: a hash whose results tell nothing of its key. */
#ifndef KM_BASE_SIPHASH_H
#define KM_BASE_SIPHASH_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t half[2];
} km_hash_key;

uint64_t km_siphash(km_hash_key key, const void *bytes, size_t size);

/* Of a number's eight bytes, the lowest first. */
uint64_t km_siphash_number(km_hash_key key, uint64_t number);

#endif
