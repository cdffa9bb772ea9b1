# Built only for the make targets that run them.
executable('moves', 'moves.c', dependencies: internals, build_by_default: false)
executable('robbery_league', 'league/league.c', 'league/scripts.c', dependencies: internals, build_by_default: false)
