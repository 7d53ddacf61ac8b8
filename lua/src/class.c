/* A class of the API as Lua sees it: a metatable for its values, and a table of its functions. */
#include "api/moves.h"
#include "lua_host.h"

static kmb_box *check_box(lua_State *L) {
    kmb_box *box = kml_box_at(L, 1);
    luaL_argcheck(L, box != NULL, 1, "a kumimoji value expected");
    return box;
}

static kmb_value box_key(kmb_call *call) {
    lua_State *L = call->host.state;
    const kmb_box *box = call->self;
    uint64_t identity = box->type->is_mutable ? (uintptr_t)box : kmb_box_fingerprint(box);
    lua_pushstring(L, box->type->name);
    lua_pushlstring(L, (const char *)&identity, sizeof identity);
    lua_pushlstring(L, (const char *)box->data, box->type->is_mutable ? 0 : box->size);
    lua_concat(L, 3);
    return lua_gettop(L);
}

static const kmb_field key_field = {"key", "str", box_key, "A string that equal values share."};

/* Its upvalues are the members, each a closure or a field's address, and the class. */
static int box_index(lua_State *L) {
    if (lua_gettop(L) != 2) lua_settop(L, 2); /* asking is cheaper, on every method call */
    lua_rawget(L, lua_upvalueindex(1));
    if (lua_type(L, 2) != LUA_TLIGHTUSERDATA) return 1;
    const kmb_field *field = lua_touserdata(L, 2);
    kmb_box *box = check_box(L);
    luaL_argcheck(L, box->type == lua_touserdata(L, lua_upvalueindex(2)), 1,
                  "a value of another class");
    return kml_run_getter(L, box, field->get);
}

static int box_assign(lua_State *L) {
    const char *name = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "?";
    return luaL_error(L, "cannot assign to '%s': a %s is immutable", name,
                      check_box(L)->type->name);
}

static int box_equal(lua_State *L) {
    const kmb_box *one = kml_box_at(L, 1), *other = kml_box_at(L, 2);
    lua_pushboolean(L, one && other && kmb_boxes_equal(one, other));
    return 1;
}

static int box_text(lua_State *L) {
    kmb_box *box = check_box(L);
    if (box->type->text) return kml_run_getter(L, box, box->type->text);
    lua_pushfstring(L, "%s: %p", box->type->name, (void *)box);
    return 1;
}

static int box_length(lua_State *L) {
    kmb_box *box = check_box(L);
    if (!box->type->length) return luaL_error(L, "a %s has no length", box->type->name);
    return kml_run_getter(L, box, box->type->length);
}

static int box_collect(lua_State *L) {
    kmb_box *box = kml_box_at(L, 1);
    if (box && kmb_needs_release(box->type)) kmb_release(box);
    return 0;
}

static void set_method(lua_State *L, const kmb_class *type, const kmb_method *method) {
    kml_push_method(L, type, method);
    lua_setfield(L, -2, method->name);
}

static void set_methods(lua_State *L, const kmb_class *type) {
    for (const kmb_method *method = type->methods; method && method->name; method++)
        set_method(L, type, method);
    for (const kmb_method *move = kmb_move_methods(type); move && move->name; move++)
        set_method(L, type, move);
}

static void set_field(lua_State *L, const kmb_field *field) {
    lua_pushlightuserdata(L, (void *)field);
    lua_setfield(L, -2, field->name);
}

static void set_metamethod(lua_State *L, const char *name, lua_CFunction function) {
    lua_pushcfunction(L, function);
    lua_setfield(L, -2, name);
}

/* A module that is loaded again keeps the old metatables, so that old values still work. */
static void push_metatable(lua_State *L, const kmb_class *type) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, type);
    if (!lua_isnil(L, -1)) return;
    lua_pop(L, 1);
    lua_newtable(L);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, type);
}

static void fill_metatable(lua_State *L, const kmb_class *type) {
    push_metatable(L, type);
    lua_newtable(L);
    set_methods(L, type);
    for (const kmb_field *field = type->fields; field && field->name; field++) set_field(L, field);
    set_field(L, &key_field);
    lua_pushlightuserdata(L, (void *)type);
    lua_pushcclosure(L, box_index, 2);
    lua_setfield(L, -2, "__index");
    set_metamethod(L, "__newindex", box_assign);
    set_metamethod(L, "__eq", box_equal);
    set_metamethod(L, "__tostring", box_text);
    set_metamethod(L, "__len", box_length);
    if (kmb_needs_release(type)) set_metamethod(L, "__gc", box_collect);
    lua_pushstring(L, type->name);
    lua_pushvalue(L, -1);
    lua_setfield(L, -3, "__name");
    lua_setfield(L, -2, "__metatable");
    lua_pushboolean(L, true);
    lua_rawsetp(L, lua_gettop(L) - 1, &kml_box_mark);
    lua_pop(L, 1);
}

static void push_field_names(lua_State *L, const kmb_class *type) {
    lua_newtable(L);
    for (int i = 0; type->fields && type->fields[i].name; i++) {
        lua_pushstring(L, type->fields[i].name);
        lua_rawseti(L, -2, i + 1);
    }
}

void kml_push_class(lua_State *L, const kmb_class *type) {
    fill_metatable(L, type);
    lua_newtable(L);
    set_methods(L, type);
    for (const kmb_method *method = type->statics; method && method->name; method++)
        set_method(L, NULL, method);
    lua_newtable(L);
    push_field_names(L, type);
    lua_setfield(L, -2, "fields");
    if (type->constructor.run) {
        kml_push_constructor(L, type);
        lua_setfield(L, -2, "__call");
    }
    lua_setmetatable(L, -2);
}
