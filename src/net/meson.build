app += files('address.c', 'client.c', 'connection.c', 'gzip.c', 'head.c', 'library.c', 'net.c', 'reply.c', 'request.c', 'socket.c', 'target.c')
app_libraries += [dependency('libwebsockets'), dependency('libuv'), dependency('zlib')]
