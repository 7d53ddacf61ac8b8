#include "base/puzzlink.h"

#include "base/scan.h"

/* Leaves the kind, its size and its numbers. */
static bool take_link_address(km_span *line) {
    km_span address, page;
    if (!km_take_field(line, '?', &address)) return false;
    while (km_take_field(&address, '/', &page)) continue;
    return km_span_is(page, "p") || km_span_is(page, "p.html");
}

bool km_is_puzzlink(km_span line) {
    return take_link_address(&line) && line.size && km_is_ascii_letter(*line.data);
}

km_code km_read_puzzlink(km_context *context, km_span line, km_code refusal, km_puzzlink *link) {
    km_span rest = line, part;
    bool found = take_link_address(&rest) && km_take_field(&rest, '/', &part);
    if (found) km_take_field(&part, '_', &link->kind); /* as in numlin_edit */
    while (found && !km_starts_with_digit(rest)) found = km_take_field(&rest, '/', &part);
    if (!found || !km_take_number(&rest, &link->width) || !km_take_char(&rest, '/') ||
        !km_take_number(&rest, &link->height) || !km_take_char(&rest, '/'))
        return KM_FAIL(context, refusal,
                       "%s is not a puzz.link address, which ends as p?kind/width/height/numbers",
                       km_quote(line).text);
    km_take_field(&rest, '/', &link->numbers);
    return KM_OK;
}

km_code km_read_url_numbers(km_context *context, km_span numbers, km_code refusal, uint8_t *places,
                            int count) {
    memset(places, 0, (size_t)count);
    int at = 0;
    for (uint32_t number; numbers.size && at < count;) {
        km_span start = numbers;
        if (*numbers.data >= 'g' && *numbers.data <= 'z') {
            at += *numbers.data - 'f';
            km_skip(&numbers, 1);
        } else if (km_take_hex(&numbers, km_take_char(&numbers, '-') ? 2 : 1, &number) && number) {
            places[at++] = (uint8_t)number;
        } else {
            return KM_FAIL(context, refusal, "the address has no number from 1 to 255 at %s",
                           km_quote(start).text);
        }
    }
    if (at == count && !numbers.size) return KM_OK;
    return KM_FAIL(context, refusal, "the address is too %s for its size",
                   at < count ? "short" : "long");
}
