programs = []
foreach name : get_option('fuzzers')
  programs += executable(name, name + '.c', '../support/stage.c',
    dependencies: internals,
    include_directories: '..',
    link_args: '-fsanitize=fuzzer',
  )
endforeach
alias_target('fuzzers', programs)
