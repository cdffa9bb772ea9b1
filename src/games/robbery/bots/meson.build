core += files('bargain.c', 'force.c', 'lesson.c', 'slips.c', 'talk.c', 'temperament.c')
