# Runs each libFuzzer target in tests/fuzz, or the one named by ONLY, for FUZZ_SECONDS. What it learns stays
# in build/fuzz/corpus, and an input that fails is left in build/fuzz.
.PHONY: fuzz fuzzers

FUZZ_SECONDS ?= 8
FUZZERS = $(basename $(notdir $(wildcard tests/fuzz/*.c)))

build/fuzz/build.ninja: | build/build.ninja node_modules
	@tools/packages fuzz
	CC="$$(command -v ccache) clang" meson setup build/fuzz -Db_sanitize=address,undefined -Db_lundef=false \
		-Dprint=false -Dbuildtype=plain -Dc_args='-gline-tables-only -fsanitize=fuzzer-no-link -fno-sanitize-recover=all'

fuzzers: build/fuzz/build.ninja
	@meson configure build/fuzz -Dfuzzers=$$(echo $(FUZZERS) | tr ' ' ,)
	@ninja -C build/fuzz fuzzers

fuzz: fuzzers
	@$(MAKE) --no-print-directory -j$$(nproc) $(addprefix fuzz-,$(or $(ONLY),$(FUZZERS)))

fuzz-%:
	@mkdir -p build/fuzz/corpus/$*
	@build/fuzz/tests/fuzz/$* -max_total_time=$(FUZZ_SECONDS) -timeout=20 -artifact_prefix=build/fuzz/$*- \
		build/fuzz/corpus/$* tests/fuzz/seeds/$* 2> build/fuzz/$*.log || { tail -n 60 build/fuzz/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 build/fuzz/$*.log)"
