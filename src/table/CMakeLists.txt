add_room(table seabattle_remote)
