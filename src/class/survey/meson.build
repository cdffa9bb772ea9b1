app += files('questions.c', 'tally.c')
