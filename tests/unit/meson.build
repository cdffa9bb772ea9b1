# A program for each file, which links tests/support.
unit_tests = [
  'art',
  'base',
  'net_client',
  'server',
  'store',
  'rule',
  'wordings',
  'cantwin/rules',
  'robbery/rules',
  'conformance',
  'robbery/bots',
  'sheet_columns',
  'robbery/stances',
  'sheet_text',
  'sheet_workbook',
  'cantwin/kernel',
  'cantwin/bots',
  'lab',
  'stats',
]

support = static_library('support', files(
  '../support/cantwin_tables.c',
  '../support/check.c',
  '../support/conformance.c',
  '../support/tables.c',
  '../support/readings.c',
), dependencies: [internals, dependency('cmocka')], include_directories: '..')

foreach name : unit_tests
  program = executable(name.underscorify(), name + '_test.c',
    name == 'robbery/bots' ? files('../../bench/league/scripts.c') : [],
    dependencies: [internals, dependency('cmocka')],
    include_directories: '..',
    link_with: support,
  )
  test(name.underscorify(), program, workdir: meson.project_source_root(), timeout: 300)
endforeach

subdir('room')

# Through the shared library, as a user's program would.
test('api', executable('api', 'api_test.c',
  dependencies: dependency('cmocka'),
  include_directories: ['..', '../../include', source_root],
  link_with: [support, libdivvy],
))
