add_module(career seabattle_game seabattle_os)
