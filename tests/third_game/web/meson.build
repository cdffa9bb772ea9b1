# The client with the longer list. Its assets take the place of those in the library.
third_dist = meson.current_build_dir() / 'dist'
third_client = custom_target('third_client',
  input: custom_target('third_bundle',
    output: 'bundled',
    depfile: 'bundled.d',
    command: [bundle, third_dist, '@OUTPUT@', files('tsconfig.json')],
  ),
  output: 'web_assets.c',
  command: [pack, third_dist, '@OUTPUT@'],
)
