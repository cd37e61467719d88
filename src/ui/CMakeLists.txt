add_room(ui seabattle_play seabattle_os)
