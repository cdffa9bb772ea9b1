# As src/games/meson.build would be with 'higher' in its list. The folder can be copied there as it is.
core = []
app = []
subdir('higher')
configure_file(output: 'each_game.h', configuration: {'EACH_GAME(DO)': each_game + ' DO(higher)'})
