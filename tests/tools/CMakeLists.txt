foreach(tool film screenshots soak)
    add_executable(${tool} ${tool}.cpp)
    target_link_libraries(${tool} PRIVATE seabattle_sdl support_headers)
    target_compile_options(${tool} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
endforeach()
target_link_libraries(screenshots PRIVATE tour)
# scripts/screenshots builds them.
set_target_properties(film screenshots PROPERTIES EXCLUDE_FROM_ALL ON)

add_test(NAME "soak: ten seconds of random input, resizes and closing" COMMAND soak 10 1)
