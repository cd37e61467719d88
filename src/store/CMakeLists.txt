find_package(nlohmann_json 3.10 CONFIG REQUIRED)

add_room(store seabattle_play seabattle_os)
target_link_libraries(seabattle_store PRIVATE nlohmann_json::nlohmann_json)
