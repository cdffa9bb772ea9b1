app += files(
  'answers.c', 'bot_seats.c', 'chat.c', 'codec.c', 'cycle.c', 'device.c', 'journal.c', 'messages/dispatch.c',
  'messages/handover.c', 'messages/hosting.c', 'messages/joining.c', 'messages/message.c', 'messages/moves.c',
  'messages/passing.c', 'messages/talk.c', 'news.c', 'notices.c', 'outbox.c', 'pace.c', 'people.c', 'plan.c',
  'play.c', 'presence.c', 'recent.c', 'restore.c', 'room.c', 'solo.c', 'state.c', 'steps.c', 'table.c',
  'timeline.c', 'timers.c', 'tokens.c', 'values.c',
)
