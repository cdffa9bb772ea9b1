app += files('class.c', 'columns.c', 'export.c', 'results.c', 'seating.c', 'stored.c')

subdir('survey')
