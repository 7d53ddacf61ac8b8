/* Runs a Lua script with Kumimoji linked in, and with all memory taken from a budget. */
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>

#include <stdio.h>
#include <stdlib.h>

int luaopen_kumimoji(lua_State *L);

typedef struct {
    size_t used, peak, limit;
} budget;

/* The module allocates through this too. Past the limit, a script gets an error it can catch. */
static void *allocate(void *user, void *block, size_t old_size, size_t new_size) {
    budget *memory = user;
    if (!block) old_size = 0; /* Lua passes the kind of a new object here */
    if (new_size == 0) {
        free(block);
        memory->used -= old_size;
        return NULL;
    }
    if (new_size > old_size && new_size - old_size > memory->limit - memory->used) return NULL;
    block = realloc(block, new_size);
    if (!block) return NULL;
    memory->used = memory->used - old_size + new_size;
    if (memory->used > memory->peak) memory->peak = memory->used;
    return block;
}

/* After this, `require "kumimoji"` needs no file. */
static void preload_kumimoji(lua_State *L) {
    lua_getglobal(L, "package");
    lua_getfield(L, -1, "preload");
    lua_pushcfunction(L, luaopen_kumimoji);
    lua_setfield(L, -2, "kumimoji");
    lua_pop(L, 2);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s SCRIPT\n", argv[0]);
        return 2;
    }
    budget memory = {.limit = 16 << 20};
    lua_State *L = lua_newstate(allocate, &memory);
    if (!L) {
        fprintf(stderr, "cannot make a Lua state\n");
        return 1;
    }
    luaL_openlibs(L);
    preload_kumimoji(L);
    int failed = luaL_dofile(L, argv[1]);
    if (failed) fprintf(stderr, "%s\n", lua_isstring(L, -1) ? lua_tostring(L, -1) : "error");
    lua_close(L);
    fprintf(stderr, "Memory: %zu bytes at most, %zu at the end\n", memory.peak, memory.used);
    return failed;
}
