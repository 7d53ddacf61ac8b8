#include "base/encoding.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "port/bits.h"

/* In lower case, and with only its letters and digits. */
static km_phrase bare_encoding_name(km_span name) {
    km_phrase bare = {{0}};
    km_writer out = {bare.text, sizeof bare.text - 1, 0};
    if (km_take_word(&name, "cp") || km_take_word(&name, "CP")) km_write(&out, "windows");
    for (; name.size; km_skip(&name, 1))
        if (!km_starts_with(name, '-') && !km_starts_with(name, '_') && !km_starts_with(name, ' '))
            km_write_char(&out, (char)(*name.data | 0x20));
    return bare;
}

static const struct encoding_alias {
    const char *name;
    km_encoding_kind kind;
    const char *page;
} encoding_aliases[] = {
    {"utf8", KM_UTF8, NULL},
    {"utf8sig", KM_UTF8, NULL},
    {"ascii", KM_UTF8, NULL},
    {"utf16", KM_UTF16_LITTLE, NULL},
    {"utf16le", KM_UTF16_LITTLE, NULL},
    {"utf16be", KM_UTF16_BIG, NULL},
    {"latin1", KM_CODE_PAGE, "windows1252"},
    {"iso88591", KM_CODE_PAGE, "windows1252"},
    {"latin2", KM_CODE_PAGE, "iso88592"},
    {"latin5", KM_CODE_PAGE, "iso88599"},
    {"latin9", KM_CODE_PAGE, "iso885915"},
};

km_code km_find_encoding(km_context *context, km_span name, km_encoding *encoding) {
    km_phrase bare = bare_encoding_name(name);
    const char *page = bare.text;
    for (int i = 0; i < KM_COUNT_OF(encoding_aliases); i++) {
        if (strcmp(encoding_aliases[i].name, bare.text) != 0) continue;
        *encoding = (km_encoding){encoding_aliases[i].kind, NULL};
        if (!(page = encoding_aliases[i].page)) return KM_OK;
    }
    for (*encoding = (km_encoding){KM_CODE_PAGE, km_code_pages}; encoding->page->name;
         encoding->page++)
        if (strcmp(bare_encoding_name(km_span_of(encoding->page->name)).text, page) == 0)
            return KM_OK;
    return KM_FAIL(
        context, KM_BAD_CHOICE,
        "encoding must be utf-8, utf-16, latin-1, windows-1250 to -1255, iso-8859-2, -5, "
        "-7, -8, -9, -14 or -15, or koi8-r, not %s",
        km_quote(name).text);
}

/* With no BOM, UTF-16 shows in its NULs: half of each ASCII character, line ends included. */
static km_encoding_kind sniff_encoding(km_span bytes) {
    enum { SNIFFED_BYTES = 256 };
    if (km_take_word(&bytes, "P4\n") || km_take_word(&bytes, "P4 ")) return KM_UTF8; /* a bitmap */
    size_t nuls[2] = {0, 0};
    size_t size = bytes.size < SNIFFED_BYTES ? bytes.size : SNIFFED_BYTES;
    for (size_t i = 0; i < size; i++) nuls[i % 2] += bytes.data[i] == '\0';
    if (bytes.size % 2 || (nuls[0] + nuls[1]) * 32 <= size) return KM_UTF8;
    return nuls[1] > nuls[0] ? KM_UTF16_LITTLE : KM_UTF16_BIG;
}

km_encoding km_take_encoding(km_span *bytes, km_encoding given) {
    if (km_take_word(bytes, "\xEF\xBB\xBF")) return (km_encoding){KM_UTF8, NULL};
    if (given.kind == KM_CODE_PAGE) return given; /* where the next two may be letters */
    if (km_take_word(bytes, "\xFF\xFE")) return (km_encoding){KM_UTF16_LITTLE, NULL};
    if (km_take_word(bytes, "\xFE\xFF")) return (km_encoding){KM_UTF16_BIG, NULL};
    return given.kind == KM_SNIFFED ? (km_encoding){sniff_encoding(*bytes), NULL} : given;
}

static uint32_t take_utf16_unit(km_span *bytes, km_encoding_kind encoding) {
    if (bytes->size < 2) return KM_NOT_UTF8;
    uint32_t first = (unsigned char)bytes->data[0];
    uint32_t second = (unsigned char)bytes->data[1];
    km_skip(bytes, 2);
    return encoding == KM_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static km_code transcode_utf16(km_context *context, km_span bytes, km_encoding_kind encoding,
                               km_writer *out) {
    int line = 1;
    while (bytes.size) {
        uint32_t point = take_utf16_unit(&bytes, encoding);
        if (km_is_high_surrogate(point))
            point = km_join_surrogates(point, take_utf16_unit(&bytes, encoding));
        if (!km_is_scalar(point))
            return KM_FAIL(context, KM_BAD_ENCODING,
                           "line %d is broken UTF-16; save the file again as UTF-8", line);
        line += point == '\n';
        km_write_utf8(out, point);
    }
    return KM_OK;
}

size_t km_transcoded_size(km_span bytes, km_encoding encoding) {
    if (encoding.kind != KM_CODE_PAGE) return bytes.size / 2 * 3;
    size_t size = bytes.size;
    for (size_t i = 0; i < bytes.size; i++) size += (unsigned char)bytes.data[i] >= 0x80 ? 2 : 0;
    return size;
}

km_code km_transcode(km_context *context, km_span bytes, km_encoding encoding, km_writer *out) {
    if (encoding.kind != KM_CODE_PAGE) return transcode_utf16(context, bytes, encoding.kind, out);
    for (size_t i = 0; i < bytes.size; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        if (byte < 0x80)
            km_write_char(out, (char)byte);
        else
            km_write_utf8(out, encoding.page->high[byte - 0x80]);
    }
    return KM_OK;
}
