core += files('analysis.c', 'belief.c', 'conduct.c', 'deal.c', 'json.c', 'measures.c', 'moves.c', 'options.c', 'prose.c', 'rules.c', 'view.c', 'weapons.c')
