# The whole program with one more game. Only the files that read the list of games are compiled again.
subdir('games')
subdir('web')
listed = files('../../src/games/games.c', '../../src/games/studies.c') + core + app
executable('divvy', '../../src/cli/main.c', listed, third_client, dependencies: internals)

conformance = executable('conformance', '../unit/conformance_test.c', listed,
  dependencies: [internals, dependency('cmocka')],
  include_directories: '..',
  link_with: support,
)
test('third_game', conformance, args: 'higher')
