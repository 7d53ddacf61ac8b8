/* FNV-1a. Saved files hold its results, so it can never change. */
#ifndef KM_BASE_HASH_H
#define KM_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

#define KM_FNV64_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t km_fnv64(uint64_t hash, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) hash = (hash ^ bytes[i]) * UINT64_C(0x100000001B3);
    return hash;
}

#endif
