add_room(review seabattle_play)
