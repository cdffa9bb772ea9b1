printing += files('kit.c', 'kit_money.c', 'kit_rules.c', 'kit_slips.c', 'print.c')
not_printing += files('absent.c')
