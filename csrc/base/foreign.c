#include "base/foreign.h"

#define SIGNATURE(bytes)                                                                           \
    { bytes, sizeof(bytes) - 1 }
#define UNPACK "unpack it first"
#define EXPORT "save its contents as plain text or CSV"
#define TRACE "only text can be read, or for a nonogram a PBM image"

static const struct foreign_kind {
    km_span signature;
    const char *name, *remedy;
} foreign_kinds[] = {
    {SIGNATURE("\x1F\x8B"), "compressed with gzip", UNPACK},
    {SIGNATURE("BZh91AY"), "compressed with bzip2", UNPACK},
    {SIGNATURE("\xFD\x37zXZ"), "compressed with xz", UNPACK},
    {SIGNATURE("\x28\xB5\x2F\xFD"), "compressed with Zstandard", UNPACK},
    {SIGNATURE("PK\x03\x04"), "a zip archive, or an Office document", UNPACK ", or " EXPORT},
    {SIGNATURE("\xD0\xCF\x11\xE0"), "an Office document", EXPORT},
    {SIGNATURE("%PDF-"), "a PDF document", EXPORT},
    {SIGNATURE("{\\rtf"), "an RTF document", EXPORT},
    {SIGNATURE("SQLite format"), "an SQLite database", EXPORT},
    {SIGNATURE("\x89PNG"), "a PNG image", TRACE},
    {SIGNATURE("\xFF\xD8\xFF"), "a JPEG image", TRACE},
    {SIGNATURE("GIF87a"), "a GIF image", TRACE},
    {SIGNATURE("GIF89a"), "a GIF image", TRACE},
    {SIGNATURE("\xFF\xFE\0\0"), "in UTF-32", "save it again as UTF-8"},
    {SIGNATURE("\0\0\xFE\xFF"), "in UTF-32", "save it again as UTF-8"},
    {{NULL, 0}, NULL, NULL},
};

km_code km_refuse_foreign_file(km_context *context, km_span bytes) {
    for (const struct foreign_kind *kind = foreign_kinds; kind->name; kind++)
        if (bytes.size >= kind->signature.size &&
            memcmp(bytes.data, kind->signature.data, kind->signature.size) == 0)
            return KM_FAIL(context, KM_BAD_ENCODING, "the file is %s; %s", kind->name,
                           kind->remedy);
    return KM_OK;
}
