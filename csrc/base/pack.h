/* Field-by-field copies to and from a value's packed form, which has no padding or unused room. */
#ifndef KM_BASE_PACK_H
#define KM_BASE_PACK_H

#include <stdint.h>
#include <string.h>

static inline uint8_t *km_put(uint8_t *out, const void *field, size_t size) {
    memcpy(out, field, size);
    return out + size;
}

static inline const uint8_t *km_get(const uint8_t *in, void *field, size_t size) {
    memcpy(field, in, size);
    return in + size;
}

#define KM_PUT(out, field) km_put(out, &(field), sizeof(field))
#define KM_GET(in, field) km_get(in, &(field), sizeof(field))

#endif
