app += files('candidates.c', 'draft.c', 'forecast.c', 'phrasebook.c', 'proposal.c', 'search.c', 'summary.c')
