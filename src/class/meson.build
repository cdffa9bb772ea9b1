app += files('mixing.c', 'pseudonyms.c', 'rounds.c', 'shuffle.c', 'treatments.c', 'upgrade.c')
app += files('class.c', 'columns.c', 'export.c', 'results.c', 'seating.c', 'stored.c')
app += files('announcements.c', 'attendance.c')

subdir('survey')
