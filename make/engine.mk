.PHONY: engine bench-engine

# build/engine/engine.wasm: the rules, bots, rooms and services as WebAssembly.
engine:
	@tools/packages site
	@tools/fetch-sources build/sources
	@[ -f build/engine/build.ninja ] || \
		meson setup build/engine --cross-file src/wasm/cross.ini -Dsources="$(CURDIR)/build/sources"
	@ninja -C build/engine
	@cp -u build/engine/src/wasm/libraries/licences.txt build/engine

test: engine

bench-engine: all engine
	node bench/engine.js build/divvy
