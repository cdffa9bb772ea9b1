libdivvy = shared_library('divvy', 'divvy.c',
  version: meson.project_version(),
  include_directories: [source_root, '../../include'],
  link_with: core_archive,
  dependencies: core_libraries,
  install: true,
)
install_headers('../../include/divvy.h')

# Outside /usr the loader may not look, so programs are told where the library is.
run_path = get_option('prefix') == '/usr' ? '' : ' -Wl,-rpath,${libdir}'
configure_file(
  input: 'divvy.pc.in',
  output: 'divvy.pc',
  configuration: {
    'prefix': get_option('prefix').replace(' ', '\\ '),
    'libdir': get_option('libdir'),
    'version': meson.project_version(),
    'run_path': run_path,
  },
  install_dir: get_option('libdir') / 'pkgconfig',
)
