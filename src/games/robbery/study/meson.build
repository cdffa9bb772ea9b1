app += files('report.c', 'stances.c', 'tally.c', 'traits.c')
