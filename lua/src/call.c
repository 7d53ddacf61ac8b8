/* From a Lua call to a function of the API, and from its result or error back. */
#include "api/arguments.h"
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

/* Raises the message on top, from the nearest line of Lua: the caller may be pcall itself. */
static int raise_with_position(lua_State *L) {
    lua_Debug frame;
    int level = 1;
    while (lua_getstack(L, level, &frame) && lua_getinfo(L, "l", &frame) && frame.currentline <= 0)
        level++;
    luaL_where(L, level);
    lua_insert(L, -2);
    lua_concat(L, 2);
    return lua_error(L);
}

/* As Lua counts them, with every option in the last. */
static int blamed_argument(const kmb_call *call) {
    bool present = call->blamed <= KMB_MAX_ARGS && call->args[call->blamed - 1];
    return present && call->blamed > call->host.count ? call->host.count : call->blamed;
}

static int raise_mistake(kmb_call *call, const char *message) {
    lua_State *L = call->host.state;
    if (!call->signature || km_code_kind(call->context.code) == KM_SYSTEM_ERROR)
        lua_pushstring(L, message);
    else if (call->blamed)
        lua_pushfstring(L, "bad argument #%d to '%s' (%s)", blamed_argument(call),
                        call->signature->method->name, message);
    else
        lua_pushfstring(L, "bad argument to '%s' (%s)", call->signature->method->name, message);
    return raise_with_position(L);
}

/* Bad data gives nil, a message and a code. A mistake in the program raises. */
static int report_failure(kmb_call *call) {
    lua_State *L = call->host.state;
    km_code code = call->context.code;
    const char *message = kmb_final_message(call);
    if (!kmb_error_class_name(km_code_kind(code))) return raise_mistake(call, message);
    lua_pushnil(L);
    lua_pushstring(L, message);
    lua_pushstring(L, km_code_name(code));
    if (code != KM_NOT_A_WORD) return 3;
    lua_pushstring(L, call->context.word);
    return 4;
}

static int finish_lua_call(kmb_call *call, kmb_value result) {
    if (!result) return report_failure(call);
    if (result != lua_gettop(call->host.state)) lua_pushvalue(call->host.state, result);
    return 1;
}

int kml_run_getter(lua_State *L, kmb_box *self, kmb_function get) {
    kmb_call call;
    begin_lua_call(&call, L, NULL);
    call.self = self;
    call.self_value = self ? 1 : KMB_FAILED;
    return finish_lua_call(&call, get(&call));
}

static km_code refuse_options(kmb_call *call, const char *message) {
    call->blamed = call->given + 1;
    return KM_FAIL(&call->context, KM_BAD_TYPE, "%s", message);
}

static km_code read_plain_options(kmb_call *call, int table) {
    lua_State *L = call->host.state;
    luaL_checkstack(L, KMB_MAX_ARGS + LUA_MINSTACK, NULL);
    for (lua_pushnil(L); lua_next(L, table); lua_insert(L, -2)) {
        km_span name;
        int index;
        if (!kmb_to_text(call, lua_gettop(L) - 1, &name))
            return refuse_options(call, "each option in the last table needs a name");
        KM_TRY(kmb_find_parameter(call, name, &index));
        call->args[index] = lua_gettop(L) - 1; /* the value stays, and the key goes over it */
    }
    return KM_OK;
}

/* The names of the options are known, so even an __index that cannot be listed can be asked. */
static void inherit_options(kmb_call *call, int table) {
    lua_State *L = call->host.state;
    for (int i = call->given; i < call->signature->count; i++) {
        if (call->args[i]) continue;
        lua_pushnil(L);
        kml_inherit_field(L, table, kmb_parameter_name(call, i).text, 0);
        call->args[i] = lua_isnil(L, -1) ? KMB_FAILED : lua_gettop(L);
    }
}

/* `plain` is the table or its copy, or 0 if its entries are hidden. */
static km_code read_options(kmb_call *call, int table, int plain) {
    if (!plain) return refuse_options(call, "the options are in " KML_HIDDEN_TABLE);
    KM_TRY(read_plain_options(call, plain));
    if (plain != table) inherit_options(call, table);
    return KM_OK;
}

/* An empty table counts too. */
static bool names_a_parameter(kmb_call *call, int table) {
    lua_State *L = call->host.state;
    km_span name;
    bool found = false, empty = true;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1), empty = false)
        found = found || (kmb_to_text(call, lua_gettop(L) - 1, &name) &&
                          kmb_parameter_index(call->signature, name) >= 0);
    return found || empty;
}

/* Where an optional argument could stand, a table holds options if it names one of them. */
static bool is_options_table(kmb_call *call, int index, int position, int *plain) {
    const kmb_signature *signature = call->signature;
    if (position <= signature->required || signature->variadic ||
        signature->count == signature->required || !lua_istable(call->host.state, index))
        return false;
    lua_State *L = call->host.state;
    *plain = index;
    if (kml_has_metatable(L, index)) *plain = kml_push_plain_copy(L, index) ? lua_gettop(L) : 0;
    return position > signature->positional || (*plain && names_a_parameter(call, *plain));
}

/* A nil where an argument is required is left for its reader to refuse. */
static km_code read_lua_arguments(kmb_call *call, int first, int last) {
    lua_State *L = call->host.state;
    while (last >= first + call->signature->required && lua_isnil(L, last)) last--;
    int count = last - first + 1, plain = 0;
    bool has_options = is_options_table(call, last, count, &plain);
    call->host.count = count;
    if (kmb_set_given(call, count - has_options) != KM_OK)
        return KM_WRAP(&call->context, KM_BAD_TYPE,
                       "options go in a table, and only methods take a colon");
    for (int i = 0; i < call->given; i++)
        call->args[i] =
            i >= call->signature->required && lua_isnil(L, first + i) ? KMB_FAILED : first + i;
    return has_options ? read_options(call, last, plain) : KM_OK;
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
    lua_pushfstring(L, "calling '%s' on bad self (%s expected; use a colon, as value:%s(...))",
                    name, bound->type->name, name);
    return raise_with_position(L);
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

/* Only Lua 5.4 has warnings, so in every version the result's notes must do. */
km_code kmb_warn(kmb_call *call, const char *message) {
    (void)call, (void)message;
    return KM_OK;
}
