core += files('deal.c', 'json.c', 'moves.c', 'options.c', 'prose.c', 'rules.c', 'view.c', 'weapons.c')
