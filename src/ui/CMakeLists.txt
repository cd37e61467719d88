add_room(ui seabattle_review seabattle_os)
