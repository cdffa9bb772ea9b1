core += files(
  'advice.c',
  'bargain.c',
  'force.c',
  'lesson.c',
  'reading.c',
  'slips.c',
  'statements.c',
  'talk.c',
  'temperament.c',
  'worth.c',
)
