core += files('amounts.c', 'format_1.c', 'groups.c', 'parser.c', 'read.c',
  'rewrite.c', 'sentence.c', 'sets.c', 'slips.c', 'synonyms.c', 'terms.c', 'tokens.c')
