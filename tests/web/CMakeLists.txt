# The computer's play alone, as a module for node and for the browser's benchmark.
set(cli "${PROJECT_SOURCE_DIR}/src/cli")
add_executable(probe probe.cpp "${cli}/bench/signature.cpp" "${cli}/bench/speed.cpp"
    "${cli}/arena/own_players.cpp" "${cli}/arena/referee.cpp" "${cli}/arena/tally.cpp")
set_target_properties(probe PROPERTIES UNITY_BUILD ON SUFFIX .mjs)
target_link_libraries(probe PRIVATE seabattle_ai seabattle_os)
