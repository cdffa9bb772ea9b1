app += files(
  'announcements.c', 'attendance.c', 'class.c', 'columns.c', 'export.c', 'export_games.c', 'mixing.c',
  'pseudonyms.c', 'results.c', 'rounds.c', 'seating.c', 'shuffle.c', 'stored.c', 'treatments.c', 'upgrade.c',
)

subdir('plots')
subdir('survey')
