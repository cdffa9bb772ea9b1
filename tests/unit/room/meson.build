# Scenes in a room, which are played on tests/support/stage.h.
scenery = static_library('scenery', files(
  '../../support/party.c', '../../support/promises.c', '../../support/stage.c', '../../support/saved_room.c',
), dependencies: [internals, dependency('cmocka')], include_directories: '../..')

foreach name : [
  'bots', 'chat', 'class', 'design', 'device', 'handover', 'hosting', 'joining', 'lesson', 'moves', 'repeats', 'results', 'saving',
  'simulation', 'survey', 'survey_simulation', 'timers',
]
  program = executable(name, name + '_test.c',
    dependencies: [internals, dependency('cmocka')],
    include_directories: '../..',
    link_with: [scenery, support],
  )
  test('room_' + name, program, workdir: meson.project_source_root(), timeout: 300)
endforeach
