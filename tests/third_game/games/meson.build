configure_file(output: 'each_game.h', configuration: {'EACH_GAME(DO)': each_game + ' DO(higher_game)'})
