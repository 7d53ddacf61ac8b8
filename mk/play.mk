# The game in examples/love. LÖVE runs LuaJIT, so it loads that build of the module.
.PHONY: play test-love dist-game
test: test-love

play: build/luajit/kumimoji.so | need-love
	$(call lua_env,luajit) love examples/love

test-love: build/luajit/kumimoji.so | need-love need-xvfb need-kana-font
	$(call lua_env,luajit) xvfb-run -a -s "-screen 0 1280x900x24" tests/love/run.sh
	$(call lua_env,luajit) xvfb-run -a tests/love/recipes.sh

# For this machine: `love dist/game/kumimoji.love`. dist-love has the module for Windows.
dist: dist-game
dist-game: build/luajit/kumimoji.so $(VENV)/.created
	@rm -rf dist/game && mkdir -p dist/game/kumimoji
	@cp $< dist/game
	@cp $(DICTIONARIES) LICENSE NOTICE.md wordlists/LICENSE-*.txt dist/game/kumimoji
	$(VENV)/bin/python -m zipfile -c dist/game/kumimoji.love examples/love/*.lua
