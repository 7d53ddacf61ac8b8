/* What the shared bindings need to know of Lua. */
#ifndef KM_LUA_SRC_HOST_TYPES_H
#define KM_LUA_SRC_HOST_TYPES_H

/* An absolute index into the stack. */
typedef int kmb_value;

typedef struct {
    struct lua_State *state;
} kmb_host;

#endif
