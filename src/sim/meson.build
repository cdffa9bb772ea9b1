app += files(
  'arena.c', 'batch.c', 'counts.c', 'example_game.c', 'lineup.c', 'shard.c', 'shard_nets.c', 'shard_report.c', 'trial.c',
)
if not for_browsers
  app += files('program.c')
endif
