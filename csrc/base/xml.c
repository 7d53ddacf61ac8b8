#include "base/xml.h"

#include "base/scan.h"
#include "base/utf8.h"
#include "port/bits.h"

/* Takes all up to a mark, and the mark. */
static bool take_through(km_span *text, const char *mark, km_span *before) {
    for (*before = (km_span){text->data, 0}; text->size; km_skip(text, 1), before->size++)
        if (*text->data == *mark && km_take_word(text, mark)) return true;
    return false;
}

/* Takes the rest of a tag, in which quotes and a declaration's brackets may hold a >. */
static bool take_tag_end(km_span *text, km_span *inside) {
    const char *start = text->data;
    km_span passed;
    for (bool in_brackets = false; text->size;) {
        char byte = *text->data;
        if (km_take_word(text, "<!--")) {
            if (!take_through(text, "-->", &passed)) return false;
            continue;
        }
        km_skip(text, 1);
        if ((byte == '"' || byte == '\'') && !km_take_field(text, byte, &passed)) return false;
        in_brackets = byte == '[' || (in_brackets && byte != ']');
        *inside = (km_span){start, (size_t)(text->data - start) - 1};
        if (byte == '>' && !in_brackets) return true;
    }
    return false;
}

static km_span take_xml_name(km_span *text) {
    km_span name = {text->data, 0};
    for (; text->size && (unsigned char)*text->data > ' ' && !strchr("/>=<", *text->data);
         name.size++)
        km_skip(text, 1);
    return name;
}

static km_code close_element(km_context *context, km_xml *xml, km_code refusal) {
    km_span open = xml->depth ? xml->open[xml->depth - 1] : (km_span){"", 0};
    if (open.size != xml->name.size || memcmp(open.data, xml->name.data, open.size) != 0)
        return KM_FAIL(context, refusal, "the XML closes %s where %s is open",
                       km_quote(xml->name).text, xml->depth ? km_quote(open).text : "nothing");
    xml->piece = KM_XML_CLOSE;
    xml->is_empty = false;
    xml->depth--;
    return KM_OK;
}

static km_code read_tag(km_context *context, km_xml *xml, km_code refusal) {
    bool closes = km_take_char(&xml->rest, '/');
    xml->name = take_xml_name(&xml->rest);
    km_span rest = xml->rest;
    if (!xml->name.size || !take_tag_end(&rest, &xml->text))
        return KM_FAIL(context, refusal, "the XML has a tag with no name, or no end");
    xml->rest = rest;
    if (closes) return close_element(context, xml, refusal);
    if (xml->depth == KM_MAX_XML_DEPTH)
        return KM_FAIL(context, KM_TOO_LARGE, "the XML is nested deeper than the limit of %d",
                       KM_MAX_XML_DEPTH);
    xml->piece = KM_XML_OPEN;
    xml->is_empty = xml->text.size && xml->text.data[xml->text.size - 1] == '/';
    xml->open[xml->depth++] = xml->name;
    return KM_OK;
}

/* Comments, instructions and declarations. False if one has no end. */
static bool pass_xml_remarks(km_span *text) {
    for (km_span rest = *text, passed, ahead = rest;; *text = ahead = rest) {
        bool ended = true;
        if (km_take_word(&ahead, "<![CDATA[")) return true;
        if (km_take_word(&rest, "<!--"))
            ended = take_through(&rest, "-->", &passed);
        else if (km_take_word(&rest, "<?"))
            ended = take_through(&rest, "?>", &passed);
        else if (km_take_word(&rest, "<!"))
            ended = take_tag_end(&rest, &passed);
        else
            return true;
        if (!ended) return false;
    }
}

km_code km_xml_next(km_context *context, km_xml *xml, km_code refusal) {
    if (xml->is_empty) return close_element(context, xml, refusal);
    if (!pass_xml_remarks(&xml->rest))
        return KM_FAIL(context, refusal, "the XML has a comment or declaration with no end");
    xml->piece = xml->rest.size ? KM_XML_TEXT : KM_XML_END;
    if (!xml->rest.size && xml->depth)
        return KM_FAIL(context, refusal, "the XML ends inside %s",
                       km_quote(xml->open[xml->depth - 1]).text);
    if (km_take_word(&xml->rest, "<![CDATA["))
        return take_through(&xml->rest, "]]>", &xml->text)
                   ? KM_OK
                   : KM_FAIL(context, refusal, "the XML has a CDATA section with no end");
    if (km_take_char(&xml->rest, '<')) return read_tag(context, xml, refusal);
    km_span ahead = xml->rest;
    km_take_field(&ahead, '<', &xml->text);
    km_skip(&xml->rest, xml->text.size);
    return KM_OK;
}

km_phrase km_xml_attribute(const km_xml *xml, const char *name, const char *usual) {
    km_phrase found = {{0}};
    km_writer out = {found.text, sizeof found.text - 1, 0};
    for (km_span rest = xml->text, key, value; km_take_field(&rest, '=', &key);) {
        while (rest.size && *rest.data != '"' && *rest.data != '\'') km_skip(&rest, 1);
        if (!rest.size) break;
        km_skip(&rest, 1);
        km_take_field(&rest, rest.data[-1], &value);
        if (!km_span_is(km_trim(key), name)) continue;
        km_xml_unescape(&out, value);
        return found;
    }
    km_write(&out, usual);
    return found;
}

static bool take_entity(km_span *text, uint32_t *point) {
    static const char *const names[] = {"&lt;", "&gt;", "&amp;", "&quot;", "&apos;"};
    for (int i = 0; i < KM_COUNT_OF(names); i++) {
        *point = (uint32_t) "<>&\"'"[i];
        if (km_take_word(text, names[i])) return true;
    }
    km_span rest = *text;
    int decimal = 0;
    *point = 0;
    if (km_take_word(&rest, "&#x"))
        for (uint32_t digit; *point < KM_NOT_UTF8 && km_take_hex(&rest, 1, &digit);)
            *point = *point * 16 + digit;
    else if (km_take_word(&rest, "&#") && km_take_number(&rest, &decimal))
        *point = (uint32_t)decimal;
    if (!*point || !km_is_scalar(*point) || !km_take_char(&rest, ';')) return false;
    *text = rest;
    return true;
}

void km_xml_unescape(km_writer *out, km_span text) {
    for (uint32_t point; text.size;) {
        if (km_starts_with(text, '&') && take_entity(&text, &point)) {
            km_write_utf8(out, point);
        } else {
            km_write_char(out, *text.data);
            km_skip(&text, 1);
        }
    }
}
