printing += files('canvas.c', 'grid.c', 'label.c', 'leaflet.c', 'libraries.c', 'shapes.c')

if get_option('print')
  # Headers only: libraries.c loads the code when it is first needed.
  app_libraries += [
    dependency('pangocairo', version: '>= 1.44', include_type: 'system')
      .partial_dependency(compile_args: true, includes: true),
  ]
endif
