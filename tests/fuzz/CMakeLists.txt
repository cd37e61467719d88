option(SEABATTLE_FUZZ "Build the libFuzzer programs (needs clang)" OFF)

# The .po reader is compiled again here, so that fuzzing needs no window.
add_library(fuzz_targets STATIC targets.cpp peer_target.cpp
    "${PROJECT_SOURCE_DIR}/src/ui/kit/text/catalogue.cpp")
target_link_libraries(fuzz_targets PUBLIC seabattle_cli seabattle_rooms support_headers)

add_executable(test_fuzz mutation_test.cpp)
target_link_libraries(test_fuzz PRIVATE fuzz_targets seabattle_testing)
catch_discover_tests(test_fuzz TEST_PREFIX "fuzz: " PROPERTIES TIMEOUT 300)

if(SEABATTLE_FUZZ)
    if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        message(FATAL_ERROR "SEABATTLE_FUZZ needs clang: pass -DCMAKE_CXX_COMPILER=clang++-16")
    endif()
    target_compile_options(seabattle_options INTERFACE -fsanitize=fuzzer-no-link)
    target_link_options(seabattle_options INTERFACE -fsanitize=fuzzer-no-link)
    add_custom_target(fuzzers)
    foreach(name notation rules fleet_file protocol catalogue challenge record export peer rooms)
        add_executable(fuzz_${name} libfuzzer.cpp)
        target_compile_definitions(fuzz_${name} PRIVATE FUZZ_TARGET="${name}")
        target_link_libraries(fuzz_${name} PRIVATE fuzz_targets)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        add_dependencies(fuzzers fuzz_${name})
    endforeach()
endif()
