# A game is a folder here, which defines FOLDER_game and FOLDER_study, and its name in this list.
games = ['cantwin', 'robbery']

# For a game's words/: checks the languages against each other, and gives the English as a header.
words_tool = files('../../tools/words.py')

each_game = ''
foreach game : games
  subdir(game)
  each_game += ' DO(@0@)'.format(game)
endforeach
configure_file(output: 'each_game.h', configuration: {'EACH_GAME(DO)': each_game})
core += files('games.c', 'description.c')
app += files('studies.c')
