add_module(cli seabattle_bench seabattle_review seabattle_store seabattle_socket seabattle_os)
target_link_libraries(seabattle_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(seabattle_cli PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")

add_executable(seabattle-cli main.cpp)
target_link_libraries(seabattle-cli PRIVATE seabattle_cli)
install(TARGETS seabattle-cli RUNTIME DESTINATION bin)
