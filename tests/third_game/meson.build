# The whole program with one more game, made as src/games/meson.build would make it with a third name in its
# list. Nothing else is compiled again.
subdir('games')
executable('divvy', '../../src/cli/main.c', '../../src/games/games.c', 'higher.c', dependencies: internals)
