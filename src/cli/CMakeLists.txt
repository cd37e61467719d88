add_module(cli seabattle_flags seabattle_bench seabattle_review seabattle_store seabattle_socket seabattle_os)
target_link_libraries(seabattle_cli PRIVATE nlohmann_json::nlohmann_json)

add_executable(seabattle-cli main.cpp)
target_link_libraries(seabattle-cli PRIVATE seabattle_cli)
install(TARGETS seabattle-cli RUNTIME DESTINATION bin)
