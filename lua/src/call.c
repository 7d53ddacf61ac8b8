/* From a Lua call to a function of the API, and from its result or error back. */
#include "lua_host.h"

/* The upvalue of a closure. */
typedef struct {
    const kmb_class *type;
    const void *metatable; /* of a method's self; the registry keeps it alive */
    kmb_signature signature;
} bound_method;

static void begin_lua_call(kmb_call *call, lua_State *L, const kmb_signature *signature) {
    kmb_call_begin(call, signature);
    call->host.state = L;
    call->context.allocator = lua_getallocf(L, &call->context.allocator_user);
    call->context.first_position = 1;
}

/* Lua has no other threads to let in, and no signal to hear. */
void kmb_begin_long_call(kmb_call *call) {
    (void)call;
}

void kmb_end_long_call(kmb_call *call) {
    (void)call;
}

/* Bad data gives nil, a message and a code. A mistake in the program raises. */
static int finish_lua_call(kmb_call *call, kmb_value result) {
    lua_State *L = call->host.state;
    if (result) {
        if (result != lua_gettop(L)) lua_pushvalue(L, result);
        return 1;
    }
    km_code code = call->context.code;
    if (!kmb_error_class_name(km_code_kind(code)))
        return luaL_error(L, "%s", call->context.message);
    lua_pushnil(L);
    lua_pushstring(L, call->context.message);
    lua_pushstring(L, km_code_name(code));
    return 3;
}

int kml_run_getter(lua_State *L, kmb_box *self, kmb_function get) {
    kmb_call call;
    begin_lua_call(&call, L, NULL);
    call.self = self;
    call.self_value = self ? 1 : KMB_FAILED;
    return finish_lua_call(&call, get(&call));
}

static km_code read_options(kmb_call *call, int table) {
    lua_State *L = call->host.state;
    luaL_checkstack(L, KMB_MAX_ARGS + LUA_MINSTACK, NULL);
    for (lua_pushnil(L); lua_next(L, table); lua_insert(L, -2)) {
        km_span name;
        int index;
        if (!kmb_to_text(call, lua_gettop(L) - 1, &name))
            return KM_FAIL(&call->context, KM_BAD_TYPE,
                           "%s(%s): each option in the last table needs a name",
                           call->signature->method->name, call->signature->method->parameters);
        KM_TRY(kmb_find_parameter(call, name, &index));
        call->args[index] = lua_gettop(L) - 1; /* the value stays, and the key goes over it */
    }
    return KM_OK;
}

/* An empty table counts too. */
static bool names_a_parameter(kmb_call *call, int table) {
    lua_State *L = call->host.state;
    km_span name;
    int index;
    bool found = false, empty = true;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1), empty = false)
        found = found || (kmb_to_text(call, lua_gettop(L) - 1, &name) &&
                          kmb_find_parameter(call, name, &index) == KM_OK);
    return found || empty;
}

/* Where an optional argument could stand, a table holds options if it names one of them. */
static bool is_options_table(kmb_call *call, int index, int position) {
    const kmb_signature *signature = call->signature;
    if (position <= signature->required || signature->variadic ||
        signature->count == signature->required || !lua_istable(call->host.state, index))
        return false;
    return position > signature->positional || names_a_parameter(call, index);
}

/* A nil where an argument is required is left for its reader to refuse. */
static km_code read_lua_arguments(kmb_call *call, int first, int last) {
    lua_State *L = call->host.state;
    while (last >= first + call->signature->required && lua_isnil(L, last)) last--;
    bool has_options = is_options_table(call, last, last - first + 1);
    if (kmb_set_given(call, last - first + 1 - has_options) != KM_OK)
        return KM_WRAP(&call->context, KM_BAD_TYPE,
                       "too many arguments (options go in a table, and only methods take a colon)");
    for (int i = 0; i < call->given; i++)
        call->args[i] =
            i >= call->signature->required && lua_isnil(L, first + i) ? KMB_FAILED : first + i;
    return has_options ? read_options(call, last) : KM_OK;
}

static int run_lua_call(lua_State *L, const bound_method *bound, kmb_box *self, int first,
                        int last) {
    kmb_call call;
    begin_lua_call(&call, L, &bound->signature);
    call.self = self;
    call.self_value = self ? 1 : KMB_FAILED;
    bool ready = read_lua_arguments(&call, first, last) == KM_OK;
    return finish_lua_call(&call, ready ? bound->signature.method->run(&call) : KMB_FAILED);
}

static int call_function(lua_State *L) {
    return run_lua_call(L, lua_touserdata(L, lua_upvalueindex(1)), NULL, 1, lua_gettop(L));
}

static int call_constructor(lua_State *L) {
    luaL_checkany(L, 1);
    return run_lua_call(L, lua_touserdata(L, lua_upvalueindex(1)), NULL, 2, lua_gettop(L));
}

static int call_method(lua_State *L) {
    const bound_method *bound = lua_touserdata(L, lua_upvalueindex(1));
    int last = lua_gettop(L);
    kmb_box *self = lua_touserdata(L, 1);
    if (self && lua_getmetatable(L, 1) && lua_topointer(L, -1) == bound->metatable)
        return run_lua_call(L, bound, self, 2, last);
    const char *name = bound->signature.method->name;
    return luaL_error(L,
                      "%s(): argument 'self' must be a %s; call it with a colon, as value:%s(...)",
                      name, bound->type->name, name);
}

static void push_bound(lua_State *L, const kmb_class *type, const kmb_method *method,
                       lua_CFunction entry) {
    bound_method *bound = lua_newuserdatauv(L, sizeof *bound, 0);
    bound->type = type;
    lua_rawgetp(L, LUA_REGISTRYINDEX, type);
    bound->metatable = lua_topointer(L, -1);
    lua_pop(L, 1);
    kmb_parse_signature(&bound->signature, method);
    lua_pushcclosure(L, entry, 1);
}

void kml_push_method(lua_State *L, const kmb_class *type, const kmb_method *method) {
    push_bound(L, type, method, type ? call_method : call_function);
}

void kml_push_constructor(lua_State *L, const kmb_class *type) {
    push_bound(L, type, &type->constructor, call_constructor);
}
