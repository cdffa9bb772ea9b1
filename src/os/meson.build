# The only code that sees more of the system than POSIX.
app_libraries += declare_dependency(
  link_with: static_library('os',
    'child.c', 'clock.c', 'files.c', 'heap.c', 'pool.c', 'signals.c', 'sockets.c', 'streams.c', 'threads.c',
    c_args: '-D_GNU_SOURCE',
    include_directories: '..',
    dependencies: dependency('libuv'),
  ),
  dependencies: dependency('libuv'),
)
