# A short front to meson. Each target first names and installs the system packages that it lacks.
# The files in make/ add installing, packaging, linting, fuzzing and the benchmarks.

.PHONY: all run checked unit test clean

# A source archive brings the web client already bundled, and needs no Node.js.
BUNDLED := $(wildcard web/dist/index.html)

all: build/build.ninja $(if $(BUNDLED),,node_modules)
	@ninja -C build

run: all
	@build/divvy serve

build/build.ninja:
	@tools/packages build $(if $(BUNDLED),,web)
	meson setup build

node_modules: package-lock.json | build/build.ninja
	@tools/packages web
	npm ci --ignore-scripts --loglevel=error
	@touch $@

# The same program, and the unit tests, under AddressSanitizer and UndefinedBehaviorSanitizer.
build/checked/build.ninja: | build/build.ninja node_modules
	@tools/packages test
	meson setup build/checked -Dtests=true -Dwerror=true -Db_sanitize=address,undefined \
		-Dbuildtype=debug -Doptimization=1 -Dc_args=-fno-sanitize-recover=all

checked: build/checked/build.ninja node_modules
	@tools/packages test
	@ninja -C build/checked

unit: checked
	meson test -C build/checked --print-errorlogs $(ONLY)

test: all unit
	node --test --test-reporter=spec --test-concurrency=$$(($$(nproc) + 1)) $(wildcard tests/*/*.test.js)

clean:
	rm -rf build

-include $(wildcard make/*.mk)
