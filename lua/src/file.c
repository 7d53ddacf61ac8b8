/* Reading a file for Lua, with no way to raise an error while the file is open. */
#include "api/arguments.h"
#include "lua_host.h"

#include <errno.h>
#include <stdio.h>

/* Reads until the end, or past the limit. Gives 0 or an errno. */
static int read_all(const km_context *context, FILE *file, size_t limit, km_writer *out) {
    while (out->size == out->capacity && out->size <= limit) {
        size_t room = out->capacity ? 2 * out->capacity : 1 << 16;
        room = room > limit ? limit + 1 : room;
        char *grown = context->allocator(context->allocator_user, out->data, out->capacity, room);
        if (!grown) return ENOMEM;
        *out = (km_writer){grown, room, out->size};
        out->size += fread(out->data + out->size, 1, room - out->size, file);
    }
    return ferror(file) ? errno : 0;
}

static int push_bytes_read(lua_State *L) {
    const km_writer *out = lua_touserdata(L, 1);
    lua_pushlstring(L, out->data, out->size);
    return 1;
}

km_code kmb_read_file(kmb_call *call, int index, size_t limit, km_span *bytes) {
    lua_State *L = call->host.state;
    km_span path = {"", 0};
    km_writer out = {NULL, 0, 0};
    KM_TRY(kmb_arg_text(call, index, &path));
    lua_pushcfunction(L, push_bytes_read);
    lua_pushlightuserdata(L, &out);
    errno = EINVAL;
    FILE *file = strlen(path.data) == path.size ? fopen(path.data, "rb") : NULL;
    int error = file ? read_all(&call->context, file, limit, &out) : errno;
    if (file) (void)fclose(file);
    if (!error && lua_pcall(L, 1, 1, 0) != 0) error = ENOMEM;
    if (out.data) call->context.allocator(call->context.allocator_user, out.data, out.capacity, 0);
    if (error == ENOMEM) return KM_FAIL(&call->context, KM_NO_MEMORY, "not enough memory");
    if (error)
        return KM_FAIL(&call->context, KM_UNREADABLE, "cannot read %s: %s", km_quote(path).text,
                       strerror(error));
    bytes->data = lua_tolstring(L, -1, &bytes->size);
    return KM_OK;
}

/* Lua has no zlib, so the core names the format. */
km_code kmb_unzip(kmb_call *call, size_t limit, km_span *bytes) {
    (void)call, (void)limit, (void)bytes;
    return KM_OK;
}
