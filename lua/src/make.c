/* Making Lua values. Each is pushed, and is known by its place on the stack. */
#include "api/results.h"
#include "lua_host.h"

kmb_value kmb_none(kmb_call *call) {
    lua_pushnil(call->host.state);
    return lua_gettop(call->host.state);
}

kmb_value kmb_boolean(kmb_call *call, bool boolean) {
    lua_pushboolean(call->host.state, boolean);
    return lua_gettop(call->host.state);
}

kmb_value kmb_integer(kmb_call *call, int64_t integer) {
    kml_push_integer(call->host.state, integer);
    return lua_gettop(call->host.state);
}

kmb_value kmb_number(kmb_call *call, double number) {
    lua_pushnumber(call->host.state, number);
    return lua_gettop(call->host.state);
}

kmb_value kmb_text(kmb_call *call, km_span text) {
    lua_pushlstring(call->host.state, text.data, text.size);
    return lua_gettop(call->host.state);
}

kmb_value kmb_discard(kmb_call *call, kmb_value value) {
    if (value && value == lua_gettop(call->host.state)) lua_pop(call->host.state, 1);
    return KMB_FAILED;
}

/* Leaves room on the stack for the next item, which may be a record of many fields. */
static kmb_value new_table(lua_State *L, int items, int fields) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    lua_createtable(L, items, fields);
    return lua_gettop(L);
}

static bool set_members(lua_State *L, int table, const kmb_member *members,
                        const kmb_value *values) {
    for (; members && members->name; members++, values++) {
        if (!*values) return false;
        if (lua_isnil(L, *values)) continue;
        lua_pushvalue(L, *values);
        lua_setfield(L, table, members->name);
    }
    return true;
}

kmb_value kmb_new_record(kmb_call *call, const kmb_record *record, const kmb_value *fields) {
    lua_State *L = call->host.state;
    int count = kmb_count_members(record->fields);
    kmb_value table = new_table(L, 0, count + kmb_count_members(record->attributes));
    bool made = set_members(L, table, record->fields, fields) &&
                set_members(L, table, record->attributes, fields + count);
    return made ? table : KMB_FAILED;
}

kmb_value kmb_new_list(kmb_call *call, int count) {
    return new_table(call->host.state, count, 0);
}

void kmb_set_item(kmb_call *call, kmb_value list, int index, kmb_value item) {
    lua_State *L = call->host.state;
    lua_rawseti(L, list, index + 1);
    if (item != list + 1) lua_settop(L, list);
}

kmb_value kmb_new_map(kmb_call *call) {
    return new_table(call->host.state, 0, 0);
}

void kmb_set_pair(kmb_call *call, kmb_value map, km_span key, kmb_value item) {
    lua_State *L = call->host.state;
    lua_pushlstring(L, key.data, key.size);
    lua_pushvalue(L, item);
    lua_rawset(L, map);
    lua_settop(L, map);
}

/* The user value of a box with a chain is a table of these. */
enum { USUAL_USER_VALUE = 1, OWN_CHAIN };

static void push_usual_user_value(lua_State *L, int box) {
    lua_getuservalue(L, box);
    if (!((const kmb_box *)lua_touserdata(L, box))->type->keeps_chain) return;
    lua_rawgeti(L, -1, USUAL_USER_VALUE);
    lua_remove(L, -2);
}

/*
 * The values of a custom lexicon share one user value: a table that holds its Lexicon, which the
 * collector then keeps for as long as any of them. It is a table because Lua 5.1 takes nothing
 * else.
 */
kmb_value kmb_new_box(kmb_call *call, const kmb_class *type, const km_lexicon *lexicon, size_t size,
                      kmb_box **box) {
    lua_State *L = call->host.state;
    kmb_value holder = kmb_lexicon_holder(call, lexicon);
    bool owns_lexicon = type->holds_lexicon && !lexicon;
    *box = lua_newuserdatauv(L, sizeof **box + size, holder || owns_lexicon || type->keeps_chain);
    **box = (kmb_box){type, lexicon, size};
    lua_rawgetp(L, LUA_REGISTRYINDEX, type);
    lua_setmetatable(L, -2);
    if (holder) {
        push_usual_user_value(L, holder);
        lua_setuservalue(L, -2);
    } else if (owns_lexicon) {
        lua_createtable(L, 1, 0);
        lua_pushvalue(L, -2);
        lua_rawseti(L, -2, 1);
        lua_setuservalue(L, -2);
    }
    return lua_gettop(L);
}

kmb_value kmb_lexicon_owner(kmb_call *call, kmb_value holder) {
    push_usual_user_value(call->host.state, holder);
    lua_rawgeti(call->host.state, -1, 1);
    return lua_gettop(call->host.state);
}

kmb_value kmb_open_chain(kmb_call *call, kmb_value keeper) {
    lua_State *L = call->host.state;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (!keeper) return kmb_none(call);
    lua_getuservalue(L, keeper);
    lua_rawgeti(L, -1, OWN_CHAIN);
    return lua_gettop(L);
}

void *kmb_extend_chain(kmb_call *call, kmb_value *chain, size_t size) {
    lua_State *L = call->host.state;
    kmb_value link = new_table(L, 2, 0);
    void *block = lua_newuserdatauv(L, size, 0);
    lua_rawseti(L, link, 1);
    lua_pushvalue(L, *chain);
    lua_rawseti(L, link, 2);
    lua_replace(L, *chain);
    return block;
}

void kmb_keep_chain(kmb_call *call, kmb_value new_keeper, kmb_value chain) {
    lua_State *L = call->host.state;
    kmb_value kept = new_table(L, 2, 0);
    lua_getuservalue(L, new_keeper);
    lua_rawseti(L, kept, USUAL_USER_VALUE);
    lua_pushvalue(L, chain);
    lua_rawseti(L, kept, OWN_CHAIN);
    lua_setuservalue(L, new_keeper);
}

void *kmb_scratch(kmb_call *call, size_t size) {
    luaL_checkstack(call->host.state, LUA_MINSTACK, NULL);
    return lua_newuserdatauv(call->host.state, size, 0);
}

kmb_value kmb_new_buffer(kmb_call *call) {
    kmb_scratch(call, 0);
    return lua_gettop(call->host.state);
}

void *kmb_grow_buffer(kmb_call *call, kmb_value buffer, size_t used, size_t size) {
    void *grown = kmb_scratch(call, size);
    memcpy(grown, lua_touserdata(call->host.state, buffer), used);
    lua_replace(call->host.state, buffer);
    return grown;
}
