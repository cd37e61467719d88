add_room(ai seabattle_rules)
