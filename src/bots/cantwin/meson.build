core += files('advice.c', 'easy.c', 'normal.c', 'roster.c', 'strong.c')
