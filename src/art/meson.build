app += files('art.c')
app += custom_target('art',
  input: files('../../art/palette.json', '../../art/drawings.json'),
  output: 'tables.c',
  command: [find_program('../../tools/art.py'), '@INPUT@', '@OUTPUT@'],
)
