/* Reading Lua values. A table with a metatable is first made plain, by proxy.c. */
#include "lua_host.h"

#include <math.h>
#include <stdio.h>

const char kml_box_mark = 0;

kmb_box *kml_box_at(lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TUSERDATA || !lua_getmetatable(L, index)) return NULL;
    lua_rawgetp(L, -1, &kml_box_mark);
    bool marked = lua_toboolean(L, -1);
    lua_pop(L, 2);
    return marked ? lua_touserdata(L, index) : NULL;
}

kmb_box *kmb_to_box(kmb_call *call, kmb_value value) {
    return kml_box_at(call->host.state, value);
}

bool kmb_to_boolean(kmb_call *call, kmb_value value, bool *boolean) {
    if (lua_type(call->host.state, value) != LUA_TBOOLEAN) return false;
    *boolean = lua_toboolean(call->host.state, value);
    return true;
}

bool kmb_to_number(kmb_call *call, kmb_value value, double *number) {
    if (lua_type(call->host.state, value) != LUA_TNUMBER) return false;
    *number = lua_tonumber(call->host.state, value);
    return true;
}

bool kmb_to_integer(kmb_call *call, kmb_value value, int64_t *integer) {
    if (kml_is_exact_integer(call->host.state, value)) {
        *integer = lua_tointeger(call->host.state, value);
        return true;
    }
    double number;
    if (!kmb_to_number(call, value, &number) || !isfinite(number)) return false;
    bool fits = fabs(number) < 0x1p63;
    *integer = fits ? (int64_t)number : number < 0 ? INT64_MIN : INT64_MAX;
    return !fits || (double)*integer == number;
}

bool kmb_overflows(kmb_call *call, kmb_value value) {
    double number = lua_tonumber(call->host.state, value);
    return !kml_is_exact_integer(call->host.state, value) && (number >= 0x1p63 || number < -0x1p63);
}

bool kmb_to_text(kmb_call *call, kmb_value value, km_span *text) {
    if (lua_type(call->host.state, value) != LUA_TSTRING) return false;
    text->data = lua_tolstring(call->host.state, value, &text->size);
    return true;
}

bool kmb_to_bytes(kmb_call *call, kmb_value value, km_span *bytes) {
    return kmb_to_text(call, value, bytes);
}

/* `position` is where a table with no names has it, or 0. */
static kmb_value push_member(lua_State *L, int table, const char *name, int position) {
    lua_pushstring(L, name);
    lua_rawget(L, table);
    if (lua_isnil(L, -1) && position) {
        lua_pop(L, 1);
        lua_rawgeti(L, table, position);
    }
    if (lua_isnil(L, -1)) kml_inherit_field(L, table, name, position);
    return lua_isnil(L, -1) ? KMB_FAILED : lua_gettop(L);
}

bool kmb_to_record(kmb_call *call, kmb_value value, const kmb_record *record, kmb_value *fields) {
    lua_State *L = call->host.state;
    if (!lua_istable(L, value)) return false;
    luaL_checkstack(L, KMB_MAX_RECORD_FIELDS + LUA_MINSTACK, NULL);
    for (int i = 0; record->fields[i].name; i++)
        fields[i] = push_member(L, value, record->fields[i].name, i + 1);
    return true;
}

kmb_value kmb_attribute(kmb_call *call, kmb_value record, const char *name) {
    return push_member(call->host.state, record, name, 0);
}

int kmb_spread(kmb_call *call, kmb_value list, kmb_value *items, int room) {
    lua_State *L = call->host.state;
    if (!kmb_is_list(call, list)) return -1;
    int count = (int)lua_rawlen(L, list);
    luaL_checkstack(L, room + LUA_MINSTACK, NULL);
    for (int i = 0; i < count && i < room; i++) {
        lua_rawgeti(L, list, i + 1);
        items[i] = lua_gettop(L);
    }
    return count;
}

/* Puts a plain copy in the place of a table that has a metatable, if its entries can be told. */
bool kmb_is_map(kmb_call *call, kmb_value value) {
    lua_State *L = call->host.state;
    if (!lua_istable(L, value)) return false;
    if (!kml_has_metatable(L, value)) return true;
    if (!kml_push_plain_copy(L, value)) return false;
    lua_replace(L, value);
    return true;
}

/* A table whose keys are exactly 1 to n. One with a hole would lose items without a word. */
bool kmb_is_list(kmb_call *call, kmb_value value) {
    lua_State *L = call->host.state;
    if (!kmb_is_map(call, value)) return false;
    bool whole = true;
    int count = 0;
    for (lua_pushnil(L); lua_next(L, value); lua_pop(L, 2)) {
        lua_rawgeti(L, value, ++count);
        whole = whole && !lua_isnil(L, -1);
    }
    return whole;
}

km_phrase kmb_type_name(kmb_call *call, kmb_value value) {
    const kmb_box *box = kmb_to_box(call, value);
    const char *plain = luaL_typename(call->host.state, value);
    km_phrase name;
    double number;
    if (kmb_to_number(call, value, &number) && isfinite(number) && number != floor(number))
        plain = "a number with a fraction";
    else if (lua_istable(call->host.state, value) && !kmb_is_map(call, value))
        plain = KML_HIDDEN_TABLE;
    else if (kmb_is_map(call, value) && !kmb_is_list(call, value))
        plain = "a table with named keys or gaps";
    (void)snprintf(name.text, sizeof name.text, "%s", box ? box->type->name : plain);
    return name;
}

km_code kmb_each_item(kmb_call *call, kmb_value list, kmb_visitor visit, void *state) {
    lua_State *L = call->host.state;
    int top = lua_gettop(L);
    for (int i = 1;; i++) {
        lua_rawgeti(L, list, i);
        bool ended = lua_isnil(L, -1);
        km_code code = ended ? KM_OK : visit(call, KMB_FAILED, top + 1, state);
        lua_settop(L, top);
        if (ended || code != KM_OK) return code;
    }
}

km_code kmb_each_pair(kmb_call *call, kmb_value map, kmb_visitor visit, void *state) {
    lua_State *L = call->host.state;
    int top = lua_gettop(L);
    km_code code = KM_OK;
    for (lua_pushnil(L); code == KM_OK && lua_next(L, map); lua_settop(L, top + 1))
        code = visit(call, top + 1, top + 2, state);
    lua_settop(L, top);
    return code;
}
