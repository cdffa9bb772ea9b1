wasm_files = files('absent.c', 'answers.c', 'iconv.c', 'requests.c', 'rooms.c', 'simulate.c')

if not for_browsers
  # So that they are linted.
  static_library('wasm', wasm_files,
    include_directories: '..',
    dependencies: core_libraries + app_libraries,
    build_by_default: false,
  )
  subdir_done()
endif

app_libraries += dependency('libsodium')
wasm_link_args = [
  '-mexec-model=reactor',
  '-Wl,--strip-all', '-Wl,--compress-relocations',
  # With the stack first in memory, an overflow traps and overwrites nothing.
  '-Wl,--stack-first', '-Wl,-z,stack-size=@0@'.format(2 * 1024 * 1024),
  # Past this it traps, and is started again. A phone that runs short would close the whole page.
  '-Wl,--max-memory=@0@'.format(256 * 1024 * 1024),
]
