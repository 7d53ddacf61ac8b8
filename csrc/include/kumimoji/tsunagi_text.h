/* Tsunagi boards as people type them, and as text and pictures. */
#ifndef KUMIMOJI_TSUNAGI_TEXT_H
#define KUMIMOJI_TSUNAGI_TEXT_H

#include "kumimoji/tsunagi.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Takes a file's bytes: a grid of letters or numbers, a puzz.link address, or the ADC format. */
KM_API km_code km_tsunagi_from_text(km_context *context, km_span bytes, km_tsunagi *board);

/* A file of any number of boards, to be taken in turn while it has more. */
typedef struct {
    km_span rest;
    int line, count; /* that have been taken */
    bool has_more;
} km_tsunagi_file;

/* `text` is as km_decode_file gives it, and must outlast the file. */
KM_API km_code km_tsunagi_open(km_context *context, km_span text, km_tsunagi_file *file);
KM_API km_code km_tsunagi_next(km_context *context, km_tsunagi_file *file, km_tsunagi *board);

/* `paths` may be NULL, or unfinished. */
KM_API void km_tsunagi_to_text(km_writer *out, const km_tsunagi *board, const km_paths *paths);
KM_API void km_tsunagi_to_svg(km_writer *out, const km_tsunagi *board, const km_paths *paths);

#ifdef __cplusplus
}
#endif
#endif
