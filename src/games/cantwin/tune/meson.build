app += files('draft.c', 'forecast.c', 'options.c', 'phrasebook.c', 'proposal.c', 'search.c', 'summary.c')
