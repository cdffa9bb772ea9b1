bundle = find_program('bundle.py')
pack = find_program('pack.py')

# A source archive brings the client bundled in web/dist, and so builds without Node.js.
if import('fs').exists('dist/index.html')
  dist = meson.current_source_dir() / 'dist'
  bundled = files('dist/index.html')
else
  dist = meson.current_build_dir() / 'dist'
  bundled = custom_target('bundle',
    output: 'bundled',
    depfile: 'bundled.d',
    command: [bundle, dist, '@OUTPUT@'],
  )
endif

web_assets = custom_target('web_assets',
  input: bundled,
  output: 'web_assets.c',
  command: [pack, dist, '@OUTPUT@'],
)

web_client = declare_dependency(
  include_directories: '.',
  link_with: static_library('web', web_assets),
)
