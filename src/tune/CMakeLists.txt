add_room(tune seabattle_attack)

add_executable(seabattle-tune main.cpp)
target_link_libraries(seabattle-tune PRIVATE seabattle_tune CLI11::CLI11)
