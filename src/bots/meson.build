core += files('any_game.c', 'bot.c')
