/*
 * Reading XML a piece at a time, with no allocation. It knows the five standard entities and
 * numbered characters, and passes over declarations, so nothing is ever fetched or expanded.
 */
#ifndef KM_BASE_XML_H
#define KM_BASE_XML_H

#include "kumimoji/limits.h"
#include "kumimoji/text.h"

typedef enum { KM_XML_OPEN, KM_XML_CLOSE, KM_XML_TEXT, KM_XML_END } km_xml_piece;

/* Start one as all zeros but for `rest`. An empty element comes as an opening and a closing. */
typedef struct {
    km_span rest;
    km_xml_piece piece;
    km_span name;
    km_span text; /* of an opening, its attributes */
    bool is_empty;
    int depth;
    km_span open[KM_MAX_XML_DEPTH];
} km_xml;

/* KM_TOO_LARGE past the depth, and the `refusal` code for what is not well formed. */
km_code km_xml_next(km_context *context, km_xml *xml, km_code refusal);

static inline bool km_xml_is(const km_xml *xml, km_xml_piece piece, const char *name) {
    return xml->piece == piece && km_span_is(xml->name, name);
}

/* Of the opening in hand, unescaped and cut short if need be; or `usual` if it has none. */
km_phrase km_xml_attribute(const km_xml *xml, const char *name, const char *usual);

/* Other entities are left as they stand. */
void km_xml_unescape(km_writer *out, km_span text);

#endif
