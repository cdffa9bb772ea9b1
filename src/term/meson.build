app += files('console.c', 'link.c', 'lobby.c', 'local.c', 'plain.c', 'remote.c', 'saves.c', 'screen.c', 'session.c')
# Without its compiler flags, which would undo ours.
app_libraries += dependency('ncursesw').partial_dependency(link_args: true, links: true)
