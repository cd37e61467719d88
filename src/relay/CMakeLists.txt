# The protocol, with no input or output.
add_library(seabattle_rooms STATIC protocol.cpp rooms.cpp)
target_link_libraries(seabattle_rooms PUBLIC seabattle_net)
compile_by_folder(seabattle_rooms)
