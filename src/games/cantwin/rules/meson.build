core += files('game.c', 'json.c', 'moves.c', 'prose.c', 'rules.c', 'view.c')
