core += files('game.c')
app += files('study.c')
