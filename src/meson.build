# Each folder adds its files to `core` (free of I/O, and all that the library needs) or to `app`, and the
# libraries that it calls to the matching list.
core = []
core_libraries = [cc.find_library('m')]
app = []
# The option `print` puts one of these two into `app`.
printing = []
not_printing = []
app_libraries = for_browsers ? [] : [dependency('threads')]
not_for_browsers = ['os', 'class', 'net', 'store', 'server', 'term', 'cli']

# The layers, a line each: a folder may include only from the lines above its own.
foreach folder : [
  'base',
  'os', 'deck', 'art',
  'game', 'sheet',
  'bots', 'report', 'print',
  'sim', 'room',
  'class',
  'games',
  'service',
  'net', 'store',
  'server', 'term', 'wasm',
  'cli',
]
  # No fuzzer reaches below the games.
  if folder == 'net' and get_option('fuzzers') != []
    break
  endif
  if not for_browsers or folder not in not_for_browsers
    subdir(folder)
  endif
endforeach

if get_option('print')
  app += printing
  # So that the other configuration keeps compiling, and is linted.
  static_library('not_printing', not_printing, dependencies: core_libraries)
else
  app += not_printing
endif

source_root = include_directories('.')
core_archive = static_library('core', core, dependencies: core_libraries,
  pic: not for_browsers,
  override_options: for_browsers ? ['optimization=2'] : [], # where the bots spend their time
)
app_archive = static_library('app', app, dependencies: core_libraries + app_libraries)

# Everything but main(), for the program, the tests and the benchmarks.
internals = declare_dependency(
  include_directories: source_root,
  link_with: [app_archive, core_archive],
  dependencies: core_libraries + app_libraries,
)

# The library stands on `core` alone.
if not for_browsers
  subdir('api')
endif
