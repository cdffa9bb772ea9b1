app += files(
  'arena.c', 'batch.c', 'lineup.c', 'outcome.c', 'program.c', 'shard.c', 'shard_report.c', 'trial.c', 'witness.c',
)
