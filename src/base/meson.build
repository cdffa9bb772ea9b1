core += files('error.c', 'json_in.c', 'json_out.c', 'memory.c', 'rng.c', 'text.c', 'unicode.c', 'words.c', 'wrap.c')
core_libraries += [dependency('jansson'), dependency('libutf8proc')]
