# Builds for a 64-bit Raspberry Pi on another Debian machine, and tests the result under qemu.
.PHONY: arm64 check-arm64

ARM64_ROOT = build/arm64-sysroot
ARM64_TESTS = cantwin_kernel cantwin_rules robbery_rules rule conformance

$(ARM64_ROOT).ini:
	@tools/packages arm64
	tools/arm64-sysroot $(ARM64_ROOT)

build/arm64/build.ninja: | build/build.ninja node_modules $(ARM64_ROOT).ini
	meson setup build/arm64 --cross-file $(ARM64_ROOT).ini --cross-file make/arm64.ini -Dtests=true -Dwerror=true

# build/arm64/divvy
arm64: build/arm64/build.ninja node_modules
	@ninja -C build/arm64 divvy

build/arm64/divvy-emulated: | build/arm64/build.ninja
	printf '#!/bin/sh\nexec qemu-aarch64 -L "%s" "%s" "$$@"\n' "$(CURDIR)/$(ARM64_ROOT)" "$(CURDIR)/$(@D)/divvy" > $@
	chmod +x $@

# Unit tests, then the rules' cases, and the seeded results that are pinned on x86.
check-arm64: export DIVVY = build/arm64/divvy-emulated
check-arm64: export FAST_DIVVY = $(DIVVY)
check-arm64: arm64 build/arm64/divvy-emulated
	meson test -C build/arm64 --print-errorlogs --timeout-multiplier 5 $(or $(ONLY),$(ARM64_TESTS))
	node --test --test-reporter=spec --test-name-pattern='signature|independent statement' \
		tests/cli/signature.test.js tests/cli/cases.test.js
