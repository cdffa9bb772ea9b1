core += files('json.c', 'moves.c', 'prose.c', 'reenact.c', 'rules.c', 'view.c')
