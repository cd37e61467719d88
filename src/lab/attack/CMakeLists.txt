add_module(attack seabattle_ai)
optimise_fully(seabattle_attack)
