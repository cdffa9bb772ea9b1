app += files('clock.c', 'files.c', 'signals.c')
app_libraries += dependency('libuv')
