app += files(
  'arena.c', 'args.c', 'command.c', 'commands.c', 'data_folder.c', 'deck_file.c', 'destination.c',
  'experiment.c', 'help.c', 'join.c', 'merge.c', 'output.c', 'play.c', 'print_flags.c', 'progress.c',
  'record_file.c', 'replay.c', 'report.c', 'schema.c', 'serve.c', 'sim.c', 'sweep.c', 'table_flags.c',
)

schemas = files('../../schema/protocol.json')
foreach game : games
  schemas += files('../games' / game / 'schema.json')
endforeach
schema = custom_target(input: schemas, output: 'schema.json', capture: true,
  command: [find_program('../../tools/join_schemas.py'), '@INPUT@'],
)
app += custom_target(input: schema, output: 'schema_json.c', command: [embed, 'SCHEMA_JSON', '@INPUT@', '@OUTPUT@'])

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
