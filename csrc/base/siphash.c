/* FROZEN: a race's ties and trades, and the shuffle of a secret, follow from it. */
#include "base/siphash.h"

#include "port/bits.h"

#include <string.h>

static uint64_t rotated(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

static void sip_rounds(uint64_t v[4], int rounds) {
    while (rounds-- > 0) {
        v[0] += v[1];
        v[2] += v[3];
        v[1] = rotated(v[1], 13) ^ v[0];
        v[3] = rotated(v[3], 16) ^ v[2];
        v[0] = rotated(v[0], 32) + v[3];
        v[2] += v[1];
        v[1] = rotated(v[1], 17) ^ v[2];
        v[3] = rotated(v[3], 21) ^ v[0];
        v[2] = rotated(v[2], 32);
    }
}

static void sip_word(uint64_t v[4], uint64_t word) {
    v[3] ^= word;
    sip_rounds(v, 2);
    v[0] ^= word;
}

uint64_t km_siphash(km_hash_key key, const void *bytes, size_t size) {
    uint64_t v[4] = {
        key.half[0] ^ UINT64_C(0x736F6D6570736575), key.half[1] ^ UINT64_C(0x646F72616E646F6D),
        key.half[0] ^ UINT64_C(0x6C7967656E657261), key.half[1] ^ UINT64_C(0x7465646279746573)};
    const uint8_t *next = bytes;
    for (size_t words = size / 8; words > 0; words--, next += 8) sip_word(v, km_eight_bytes(next));
    uint8_t last[8] = {0, 0, 0, 0, 0, 0, 0, (uint8_t)size};
    memcpy(last, next, size % 8);
    sip_word(v, km_eight_bytes(last));
    v[2] ^= 0xFF;
    sip_rounds(v, 4);
    return v[0] ^ v[1] ^ v[2] ^ v[3];
}

uint64_t km_siphash_number(km_hash_key key, uint64_t number) {
    uint8_t bytes[8];
    for (int i = 0; i < 8; i++) bytes[i] = (uint8_t)(number >> 8 * i);
    return km_siphash(key, bytes, sizeof bytes);
}
