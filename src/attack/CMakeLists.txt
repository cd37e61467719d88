add_room(attack seabattle_ai)
