app += files('files.c')
