add_room(table seabattle_store)
