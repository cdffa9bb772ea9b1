app += files('child.c', 'clock.c', 'files.c', 'signals.c', 'sockets.c', 'streams.c', 'threads.c')
app_libraries += dependency('libuv')
