app += files('cell.c', 'plots.c', 'selection.c')
