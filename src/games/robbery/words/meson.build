foreach part : ['questions', 'rules', 'story', 'talk']
  configure_file(
    input: [part + '.en.json', part + '.es.json', part + '.de.json'],
    output: part + '.h',
    command: [words_tool, '@INPUT@'],
    capture: true,
  )
endforeach
configure_file(
  input: ['paper.en.json', 'paper.es.json', 'paper.de.json', 'rules.en.json', 'rules.es.json', 'rules.de.json'],
  output: 'paper.h',
  command: [words_tool, '@INPUT@'],
  capture: true,
)
