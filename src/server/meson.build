app += files(
  'codes.c',
  'guests.c',
  'hosted.c',
  'limits.c',
  'log.c',
  'metrics.c',
  'page.c',
  'room_routes.c',
  'rooms.c',
  'routes.c',
  'server.c',
  'site.c',
  'site_routes.c',
  'tasks.c',
  'visitors.c',
  'workers.c',
)
app_libraries += [dependency('libsodium'), dependency('libqrencode'), web_client]
