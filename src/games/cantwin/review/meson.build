core += files('review.c', 'writing.c')
