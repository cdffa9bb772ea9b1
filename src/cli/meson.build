app += files(
  'args.c',
  'command.c',
  'commands.c',
  'help.c',
  'table_flags.c',
  'replay.c',
)
