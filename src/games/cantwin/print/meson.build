printing += files('card.c', 'deck_pages.c', 'deck_rules.c', 'pictures.c')
not_printing += files('absent.c')
app += files('tabletop_object.c')
