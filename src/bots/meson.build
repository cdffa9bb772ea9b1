core += files('any_game.c', 'bot.c', 'roster.c')
subdir('robbery')
subdir('cantwin')
