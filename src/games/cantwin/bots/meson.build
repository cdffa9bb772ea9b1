core += files(
  'advice.c', 'easy.c', 'lesson.c', 'most_wins.c', 'normal.c', 'opponents.c', 'roster.c', 'strong.c', 'urges.c',
)
