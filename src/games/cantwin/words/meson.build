foreach part : ['rules', 'story']
  configure_file(
    input: [part + '.en.json', part + '.es.json', part + '.de.json'],
    output: part + '.h',
    command: [words_tool, '@INPUT@'],
    capture: true,
  )
endforeach
