core += files('bargain.c', 'force.c', 'slips.c', 'talk.c', 'temperament.c')
