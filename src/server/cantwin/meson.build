app += files('deck_lab.c', 'deck_routes.c', 'review_routes.c')
