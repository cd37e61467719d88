add_module(online seabattle_game seabattle_net)
