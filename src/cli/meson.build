app += files(
  'args.c',
  'command.c',
  'commands.c',
  'help.c',
  'deck_file.c',
  'table_flags.c',
  'deck_check.c',
  'deck_template.c',
  'deck_print.c',
  'kit.c',
  'print_flags.c',
  'replay.c',
)
