add_module(rules seabattle_base)
optimise_fully(seabattle_rules)
