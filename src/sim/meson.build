app += files(
  'arena.c', 'batch.c', 'counts.c', 'example_game.c', 'lineup.c', 'program.c', 'shard.c', 'shard_nets.c', 'shard_report.c', 'trial.c',
)
