core += files('game.c', 'match.c', 'move.c', 'record.c', 'seat.c')
