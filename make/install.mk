.PHONY: install uninstall deb dist check-packages

PREFIX ?= /usr/local
LIBDIR ?= $(prefix)/lib

VERSION := $(shell sed -n "s/^  version: '\(.*\)',/\1/p" meson.build)
SONAME := libdivvy.so.$(firstword $(subst ., ,$(VERSION)))
prefix = $(shell realpath -ms "$$(echo '$(PREFIX)' | sed "s|^~|$$HOME|")")
root = $(DESTDIR)$(prefix)
lib = $(DESTDIR)$(LIBDIR)
# Outside /usr the loader may not look, so programs are told where the library is.
run_path = $(if $(filter /usr,$(prefix)),, -Wl,-rpath,$${libdir})

install: all
	install -D build/divvy "$(root)/bin/divvy"
	install -Dm644 include/divvy.h "$(root)/include/divvy.h"
	install -Dm644 build/tools/divvy.1 "$(root)/share/man/man1/divvy.1"
	install -Dm644 build/tools/divvy.bash "$(root)/share/bash-completion/completions/divvy"
	install -Dm644 build/tools/_divvy "$(root)/share/zsh/site-functions/_divvy"
	install -Dm644 build/src/api/libdivvy.so.$(VERSION) "$(lib)/libdivvy.so.$(VERSION)"
	ln -sf libdivvy.so.$(VERSION) "$(lib)/$(SONAME)"
	ln -sf $(SONAME) "$(lib)/libdivvy.so"
	sed -e 's|@prefix@|$(prefix)|; s|@libdir@|$(LIBDIR)|; /dir=\|prefix=/s| |\\ |g' \
		-e 's|@version@|$(VERSION)|; s|@run_path@|$(run_path)|' src/api/divvy.pc.in \
		| install -Dm644 /dev/stdin "$(lib)/pkgconfig/divvy.pc"

uninstall:
	rm -f "$(root)/bin/divvy" "$(root)/include/divvy.h" "$(root)/share/man/man1/divvy.1" \
		"$(root)/share/bash-completion/completions/divvy" "$(root)/share/zsh/site-functions/_divvy" \
		"$(lib)"/libdivvy.so* "$(lib)/pkgconfig/divvy.pc"

# build/divvy_VERSION_ARCH.deb
deb: all
	@tools/packages deb
	tools/make-deb $(VERSION)

# build/divvy-VERSION.tar.gz: the last commit, and the web client bundled.
dist: all
	rm -rf build/dist && mkdir -p build/dist
	git archive --prefix=divvy-$(VERSION)/ HEAD | tar -x -C build/dist
	cp -r build/web/dist build/dist/divvy-$(VERSION)/web/dist
	tar -czf build/divvy-$(VERSION).tar.gz --owner=0 --group=0 --sort=name -C build/dist divvy-$(VERSION)

# Installs each kind of package outside the checkout, and plays a game from it in a browser.
check-packages: deb dist checked
	@tools/packages check-packages
	node --test --test-reporter=spec tests/packages/packages.check.js
