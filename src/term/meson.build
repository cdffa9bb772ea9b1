app += files('console.c', 'link.c', 'lobby.c', 'local.c', 'plain.c', 'remote.c', 'saves.c', 'screen.c', 'session.c')
app_libraries += dependency('ncursesw')
