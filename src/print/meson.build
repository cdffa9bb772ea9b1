printing += files(
  'artwork.c', 'canvas.c', 'finishing.c', 'grid.c', 'label.c', 'leaflet.c', 'libraries.c', 'shapes.c',
)

if get_option('print')
  # Headers only: libraries.c loads the code when it is first needed.
  foreach name, version : {'pangocairo': '>= 1.44', 'librsvg-2.0': '>= 2.46', 'libqpdf': '>= 11'}
    app_libraries += dependency(name, version: version, include_type: 'system').partial_dependency(
      compile_args: true,
      includes: true,
    )
  endforeach
endif
