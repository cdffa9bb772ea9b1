libdivvy = shared_library('divvy', 'divvy.c',
  version: meson.project_version(),
  include_directories: [source_root, '../../include'],
  link_with: core_archive,
  dependencies: core_libraries,
)
