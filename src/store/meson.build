app += files(
  'age.c',
  'backup.c',
  'change.c',
  'database.c',
  'entries.c',
  'folder.c',
  'live.c',
  'repair.c',
  'store.c',
  'wiping.c',
  'writer.c',
)
app_libraries += dependency('sqlite3')
