# The computer's play alone, as a module for node and for the browser's benchmark.
add_executable(probe probe.cpp)
set_target_properties(probe PROPERTIES SUFFIX .mjs)
target_link_libraries(probe PRIVATE seabattle_bench)
