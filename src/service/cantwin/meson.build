app += files('deck_lab.c', 'posted_deck.c', 'services.c')
