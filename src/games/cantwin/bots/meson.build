core += files(
  'advice.c', 'easy.c', 'habits.c', 'lesson.c', 'most_wins.c', 'normal.c', 'opponents.c', 'plans.c',
  'roster.c', 'strong.c',
)
