add_room(net seabattle_rules)
