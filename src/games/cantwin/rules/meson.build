core += files('json.c', 'moves.c', 'prose.c', 'rules.c', 'view.c')
