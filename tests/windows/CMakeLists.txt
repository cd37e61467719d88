# One program, which tests/windows/run runs under wine: the storage tests, and those of what only
# Windows has. Catch2 is compiled here, from its single header.
file(GLOB sources CONFIGURE_DEPENDS *_test.cpp ../store/*.cpp)
add_executable(test_windows catch_main.cpp ${sources})
target_link_libraries(test_windows PRIVATE seabattle_store seabattle_socket support_headers
    seabattle-cli_resources)
target_compile_options(test_windows PRIVATE -O0 -Wa,-mbig-obj)
set_target_properties(test_windows PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(catch_main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
