subdir('rules')
subdir('bots')
subdir('study')
subdir('print')
