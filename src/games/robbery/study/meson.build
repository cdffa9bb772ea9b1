app += files('report.c', 'tally.c', 'traits.c')
