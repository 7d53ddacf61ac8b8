/* Files that people give in place of text, known by their first bytes. */
#ifndef KM_BASE_FOREIGN_H
#define KM_BASE_FOREIGN_H

#include "kumimoji/text.h"

/* KM_BAD_ENCODING, naming the kind of file and what to do with it, if the bytes are one. */
km_code km_refuse_foreign_file(km_context *context, km_span bytes);

#endif
