# The computer's play alone, as a module for node and for the browser's benchmark.
set(lab "${PROJECT_SOURCE_DIR}/src/lab")
add_executable(probe probe.cpp "${lab}/bench/signature.cpp" "${lab}/bench/speed.cpp"
    "${lab}/arena/bouts.cpp" "${lab}/arena/sample.cpp")
set_target_properties(probe PROPERTIES UNITY_BUILD ON SUFFIX .mjs)
target_link_libraries(probe PRIVATE seabattle_seats)
