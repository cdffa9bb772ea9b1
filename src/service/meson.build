app += files('codes.c', 'service.c', 'services.c')

# A game may have a folder here, which defines NAME_services.
game_services = ''
foreach game : games
  if import('fs').is_dir(game)
    subdir(game)
    game_services += ' DO(@0@)'.format(game)
  endif
endforeach
configure_file(output: 'each_game.h', configuration: {'EACH_GAME_WITH_SERVICES(DO)': game_services})
