app += files('backup.c', 'change.c', 'database.c', 'entries.c', 'store.c', 'writer.c')
app_libraries += [dependency('sqlite3'), dependency('libuv')]
