app += files('deck_check.c', 'deck_print.c', 'deck_template.c', 'deck_tune.c', 'print_files.c', 'examples.c', 'tune_flags.c')
game_commands += ' DO(deck_check) DO(deck_template) DO(deck_tune) DO(deck_print)'
