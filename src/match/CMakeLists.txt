add_room(match seabattle_rules)
