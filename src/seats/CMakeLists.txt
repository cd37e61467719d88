add_module(seats seabattle_store)
