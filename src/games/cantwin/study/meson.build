app += files('chapter.c', 'notes.c', 'report.c', 'rival.c', 'tally.c')
