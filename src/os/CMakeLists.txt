add_room(os Threads::Threads)
