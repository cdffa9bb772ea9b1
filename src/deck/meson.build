core += files('deck.c', 'loot.c', 'rule.c', 'rule_parse.c', 'rule_tokens.c')
