-- Built from a checkout with `luarocks make`. The module's own version is `kumimoji.version`.
rockspec_format = "3.0"
package = "kumimoji"
version = "dev-1"
source = {url = "file://."}
description = {
   summary = "Deal, play, judge and save games of Kumimoji, the crossword tile race",
   license = "MIT; the word lists have their own licences, given in NOTICE.md",
}
supported_platforms = {"unix"}
dependencies = {"lua >= 5.1, < 5.5"}
build = {
   type = "make",
   makefile = "lua/rock.mk",
   build_variables = {
      CFLAGS = "$(CFLAGS)",
      LIBFLAG = "$(LIBFLAG)",
      LUA_INCDIR = "$(LUA_INCDIR)",
   },
   install_variables = {
      LIBDIR = "$(LIBDIR)",
      PREFIX = "$(PREFIX)",
   },
}
