.PHONY: web web-lint

# The client alone, in build/web/dist.
web: build/build.ninja node_modules
	@ninja -C build web/bundled

web-lint: node_modules
	npx tsc -p web
	npx eslint web tests/browser
