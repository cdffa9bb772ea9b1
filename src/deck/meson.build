core += files('deck.c', 'loot.c', 'rule.c', 'rule_tell.c')
subdir('language')
core += files('picture.c')
core += custom_target('motifs',
  input: files('../../art/motifs.json'),
  output: 'motifs.c',
  command: [find_program('../../tools/motifs.py'), '@INPUT@', '@OUTPUT@'],
)
