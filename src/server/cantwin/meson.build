app += files('deck_routes.c')
