subdir('unit')
subdir('third_game')
