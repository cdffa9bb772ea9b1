.PHONY: site site-test

# The client with no server, for any file host: see docs/site.md.
site: engine node_modules
	@tools/packages site
	python3 -B web/static_site.py build/site build/engine

site-test: site
	@tools/packages test
	node --test --test-reporter=spec --test-concurrency=2 $(wildcard tests/site/*.site.js)
