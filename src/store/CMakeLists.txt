add_room(store seabattle_play seabattle_os)
target_link_libraries(seabattle_store PRIVATE nlohmann_json::nlohmann_json date::date)
