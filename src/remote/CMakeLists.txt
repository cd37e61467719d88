add_room(remote seabattle_store seabattle_net)
