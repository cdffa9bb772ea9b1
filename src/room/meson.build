app += files(
  'answers.c', 'bot_seats.c', 'chat.c', 'class.c', 'class_results.c', 'hosting.c', 'joining.c', 'journal.c',
  'messages.c', 'moves.c', 'notices.c', 'outbox.c', 'people.c', 'plan.c', 'recent.c', 'restore.c', 'room.c', 'round.c',
  'seat_asks.c', 'solo.c', 'state.c', 'steps.c', 'table.c', 'telling.c', 'timers.c',
)
