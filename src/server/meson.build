app += files(
  'call.c',
  'guests.c',
  'hosted.c',
  'jobs.c',
  'limits.c',
  'log.c',
  'mending.c',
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
)
app_libraries += [dependency('libsodium'), dependency('libqrencode'), web_client]

# A game may have a folder here, which defines NAME_routes.
game_routes = ''
foreach game : games
  if import('fs').is_dir(game)
    subdir(game)
    game_routes += ' DO(@0@)'.format(game)
  endif
endforeach
configure_file(output: 'each_game.h', configuration: {'EACH_GAME_WITH_ROUTES(DO)': game_routes})
