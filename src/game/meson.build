core += files('due.c', 'game.c', 'match.c', 'measure.c', 'move.c', 'option.c', 'record.c', 'seat.c', 'view_in.c', 'sentence.c')
