app += files(
  'arena.c', 'args.c', 'command.c', 'commands.c', 'data_folder.c', 'deck_file.c', 'destination.c',
  'experiment.c', 'help.c', 'join.c', 'merge.c', 'output.c', 'play.c', 'print_flags.c', 'progress.c',
  'replay.c', 'report.c', 'serve.c', 'sim.c', 'sweep.c', 'table_flags.c',
)

# A game may have a folder here, with commands of its own, and NAME_examples of the general ones.
game_commands = ''
game_examples = ''
foreach game : games
  if import('fs').is_dir(game)
    subdir(game)
    game_examples += ' DO(@0@)'.format(game)
  endif
endforeach
configure_file(
  output: 'each_game.h',
  configuration: {'EACH_GAME_COMMAND(DO)': game_commands, 'EACH_GAME_WITH_EXAMPLES(DO)': game_examples},
)
