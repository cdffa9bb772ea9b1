.PHONY: lint format

C_FILES = $(shell git ls-files '*.c' '*.h')
PYTHON_FILES = $(shell git ls-files '*.py')
SHELL_FILES = $(shell git grep -lE '^\#!/(usr/)?bin/(env )?(ba)?sh' -- ':!*.md' ':!*.js')

lint: all checked
	@tools/packages lint
	@echo clang-format
	@clang-format --dry-run --Werror $(C_FILES)
	tools/check_layers.py build
	npx tsc -p web
	npx tsc -p tests/third_game/web
	npx eslint --max-warnings 0 .
	/usr/bin/python3 -m flake8 --max-line-length 110 $(PYTHON_FILES)
	/usr/bin/python3 -m mypy --strict --cache-dir build/mypy $(filter-out tests/%,$(PYTHON_FILES))
	shellcheck $(SHELL_FILES)
	@echo clang-tidy
	@echo $(filter %.c,$(C_FILES)) | xargs -n 4 -P $$(nproc) clang-tidy --quiet -p build/checked \
		--extra-arg="-I$(CURDIR)/tests" --extra-arg=-fno-caret-diagnostics

format:
	clang-format -i $(C_FILES)
