project('divvy', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=release', 'b_ndebug=false'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700', # POSIX 2008
  '-DDIVVY_VERSION="@0@"'.format(meson.project_version()),
  '-fvisibility=hidden',
  '-ffp-contract=off', # so that results do not depend on the processor
  '-Wshadow', '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wformat=2', '-Wvla', '-Wundef',
  '-Wno-format-nonliteral', '-Wno-missing-field-initializers',
  cc.get_supported_arguments('-Wno-format-truncation'),
  language: 'c',
)

embed = find_program('tools/embed.py')

# With src/wasm/cross.ini, this builds only the engine of the static site.
for_browsers = host_machine.system() == 'wasi'
if for_browsers
  subdir('src/wasm/libraries')
  subdir('src')
  executable('engine.wasm', wasm_files, dependencies: internals, link_args: wasm_link_args)
  subdir_done()
endif

subdir('web')
subdir('src')
divvy = executable('divvy', 'src/cli/main.c', dependencies: internals)
subdir('tools')

subdir('bench')

if get_option('tests')
  subdir('tests')
endif

if get_option('fuzzers') != []
  subdir('tests/fuzz')
endif
