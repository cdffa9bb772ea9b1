core += files('format_1.c', 'groups.c', 'parser.c', 'read.c', 'sentence.c', 'sets.c', 'slips.c', 'synonyms.c', 'terms.c', 'tokens.c')
