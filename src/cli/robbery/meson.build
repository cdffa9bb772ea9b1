app += files('examples.c', 'kit.c')
game_commands += ' DO(kit)'
