app += files(
  'answers.c', 'bot_seats.c', 'chat.c', 'class.c', 'class_results.c', 'hosting.c', 'joining.c', 'journal.c',
  'messages.c', 'moves.c', 'outbox.c', 'people.c', 'plan.c', 'recent.c', 'restore.c', 'room.c', 'round.c',
  'state.c', 'steps.c', 'table.c', 'telling.c', 'timers.c',
)
