app += files('answering.c', 'asking.c', 'export.c', 'forms.c', 'questions.c', 'tally.c')
