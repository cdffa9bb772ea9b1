core += files('error.c', 'json_in.c', 'json_out.c', 'json_skim.c', 'memory.c', 'rng.c', 'text.c', 'unicode.c', 'unicode_check.c', 'words.c', 'wrap.c')
core_libraries += [dependency('jansson'), dependency('libutf8proc')]
