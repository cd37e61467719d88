add_module(game seabattle_ai)
