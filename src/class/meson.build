app += files('class.c', 'export.c', 'results.c', 'seating.c', 'stored.c')

subdir('survey')
