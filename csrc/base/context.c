/* Error codes and messages. */
#include "kumimoji/context.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

#define CODE_ROW(constant, name, kind) [constant] = {name, kind},
static const struct {
    const char *name;
    km_error_kind kind;
} code_table[KM_CODE_COUNT] = {[KM_OK] = {"ok", KM_SYSTEM_ERROR}, KM_CODES(CODE_ROW)};

const char *km_code_name(km_code code) {
    return code_table[code].name;
}

km_error_kind km_code_kind(km_code code) {
    return code_table[code].kind;
}

void km_context_default(km_context *context) {
    context->allocator = NULL;
    context->allocator_user = NULL;
    context->should_stop = NULL;
    context->should_stop_user = NULL;
    context->listener = NULL;
    context->first_position = 0;
    context->code = KM_OK;
    context->message[0] = '\0';
}

/* A message that filled its buffer may have been cut inside a character. */
static void drop_broken_tail(char *message) {
    message[km_utf8_valid_size(km_span_of(message))] = '\0';
}

void km_set_error(km_context *context, km_code code, const char *format, ...) {
    if (!context) return;
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(context->message, KM_MESSAGE_SIZE, format, arguments);
    va_end(arguments);
    if (size >= KM_MESSAGE_SIZE) drop_broken_tail(context->message);
    context->code = code;
}

void km_wrap_error(km_context *context, km_code code, const char *format, ...) {
    if (!context) return;
    char place[KM_MESSAGE_SIZE];
    char cause[KM_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    memcpy(cause, context->message, strlen(context->message) + 1);
    km_set_error(context, code, "%s: %s", place, cause);
}
