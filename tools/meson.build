manual = executable('manual', 'manual.c', dependencies: internals)

foreach kind, file : {'man': 'divvy.1', 'bash': 'divvy.bash', 'zsh': '_divvy'}
  custom_target(kind, command: [manual, kind], capture: true, output: file, build_by_default: true)
endforeach
