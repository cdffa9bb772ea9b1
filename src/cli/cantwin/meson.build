app += files(
  'deck_check.c', 'deck_print.c', 'deck_template.c', 'deck_tune.c', 'examples.c', 'print_files.c', 'review.c',
  'tune_flags.c',
)
game_commands += ' DO(review) DO(deck_check) DO(deck_template) DO(deck_tune) DO(deck_print)'
