manual = executable('manual', 'manual.c', dependencies: internals)

# What each is written as, and where it goes.
foreach kind, place : {
  'man': ['divvy.1', get_option('mandir') / 'man1'],
  'bash': ['divvy', get_option('datadir') / 'bash-completion/completions'],
  'zsh': ['_divvy', get_option('datadir') / 'zsh/site-functions'],
}
  custom_target(kind, command: [manual, kind], capture: true, output: place[0], install: true, install_dir: place[1])
endforeach
