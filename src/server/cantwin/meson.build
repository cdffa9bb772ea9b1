app += files('routes.c')
