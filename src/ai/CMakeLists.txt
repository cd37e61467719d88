add_room(ai seabattle_rules)

# Unoptimised, the sampler is too slow for a debug build to be played or tested.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT CMAKE_BUILD_TYPE MATCHES "Rel")
    set_source_files_properties(census.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
