add_room(play seabattle_ai seabattle_match)
