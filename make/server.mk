.PHONY: bench bench-server bench-lint crash tsan tsan-build

bench: bench-server

build/bench-server/node_modules: bench/server/package.json
	mkdir -p $(@D)
	cp $< $(@D)
	npm install --prefix $(@D) --ignore-scripts --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@

# PARTS picks some of: cpu memory scale expiry class.
bench-server: all build/bench-server/node_modules
	npx esbuild bench/server/main.ts bench/server/peer-server.ts --outdir=build/bench-server \
		--bundle --platform=node --packages=external --log-level=warning
	node build/bench-server/main.js $(PARTS)

lint: bench-lint
bench-lint: node_modules
	npx tsc -p bench/server

KILLS ?= 1000
crash: all
	KILLS=$(KILLS) DIVVY=build/divvy node --test --test-reporter=spec tests/server/crash.test.js

build/tsan/build.ninja: | build/build.ninja node_modules
	meson setup build/tsan -Db_sanitize=thread -Dbuildtype=debug -Ddebug=false -Dc_args=-g1

tsan-build: build/tsan/build.ninja
	@ninja -C build/tsan divvy

# Every kind of thread at work: the store's writer, bots, heavy requests, and the lab's.
tsan: export TSAN_OPTIONS = halt_on_error=1
tsan: export DIVVY = build/tsan/divvy
tsan: tsan-build
	node --test --test-reporter=spec tests/server/threads.test.js
	$(DIVVY) sim cant-win --players 5 --games 200000 --threads 4 --json > /dev/null
	$(DIVVY) sim cant-win --players 5 --games 2000 --bots easy --threads 4 --json > /dev/null
	$(DIVVY) sim robbery --players 5 --games 400 --bots normal --threads 4 --json > /dev/null
