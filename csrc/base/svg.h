/*
 * Writing SVG. A `look` is our own constant text of attributes. There is no style sheet, since one
 * would leak into every other picture on a notebook's page.
 */
#ifndef KM_BASE_SVG_H
#define KM_BASE_SVG_H

#include "kumimoji/text.h"

#define KM_SVG_INK "#2b2620"
#define KM_SVG_PAPER "#fbf8f1"

typedef struct {
    int x, y;
} km_point;

/* Opens a picture on paper. Inside, text is centred unless its look says otherwise. */
void km_svg_open(km_writer *out, int width, int height);
void km_svg_close(km_writer *out);

void km_svg_open_group(km_writer *out, const char *classes, km_point at);
void km_svg_close_group(km_writer *out);

void km_svg_rect(km_writer *out, km_point at, int width, int height, const char *look);
void km_svg_circle(km_writer *out, km_point centre, int radius, const char *look);
void km_svg_line(km_writer *out, km_point from, km_point to, const char *look);

/* Whatever the text holds, it stays text. */
void km_svg_text(km_writer *out, km_point baseline, int size, const char *look, km_span text);
void km_svg_number(km_writer *out, km_point baseline, int size, const char *look, int number);

#endif
