find_package(Catch2 CONFIG REQUIRED)
include(Catch)

add_library(seabattle_testing INTERFACE)
target_link_libraries(seabattle_testing INTERFACE support_headers Catch2::Catch2WithMain)
# Optimising the tests' own code takes far longer than it saves.
target_compile_options(seabattle_testing INTERFACE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

precompile(test_headers "${CMAKE_CURRENT_SOURCE_DIR}/support/catch.hpp")
if(TARGET test_headers)
    target_link_libraries(test_headers PRIVATE seabattle_testing)
endif()

# Under the sanitizers these take minutes, mostly repeating what shorter tests do.
if(SEABATTLE_SANITIZE)
    string(APPEND left_out "~[long]")
endif()
# Only for a test that hangs. The sanitizers on a busy machine are ten times as slow.
set(timeout 900)
find_program(NGINX nginx PATHS /usr/sbin)
if(NOT NGINX)
    message(STATUS "Without nginx, the tests of TLS and failover are left out")
    string(APPEND left_out "~[nginx]")
endif()
if(left_out)
    set(chosen_tests TEST_SPEC "${left_out}")
endif()

# Makes the program test_MODULE from the folder MODULE; the other arguments are what it links.
function(add_module_tests module)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${module}/*.cpp")
    add_executable(test_${module} ${sources})
    target_link_libraries(test_${module} PRIVATE ${ARGN} seabattle_testing)
    compile_in_batches(test_${module})
    catch_discover_tests(test_${module} ${chosen_tests} TEST_PREFIX "${module}: "
        PROPERTIES TIMEOUT ${timeout})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(module IN LISTS folders)
    if(TARGET seabattle_${module})
        add_module_tests(${module} seabattle_${module})
    endif()
endforeach()
add_module_tests(lab seabattle_tune)
target_link_libraries(test_career PRIVATE seabattle_store)
target_link_libraries(test_seats PRIVATE seabattle_store)
add_dependencies(test_cli seabattle-cli three_states)
add_dependencies(test_relay seabattle-cli seabattle-server)
target_link_libraries(test_relay PRIVATE seabattle_socket)
target_compile_definitions(test_relay PRIVATE SEABATTLE_NGINX="${NGINX}")
target_link_libraries(test_store PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(test_online PRIVATE seabattle_rooms seabattle_review seabattle_store)
add_dependencies(test_online seabattle-cli seabattle-server)
add_module_tests(release seabattle_store seabattle_review)
add_subdirectory(fuzz)

if(TARGET test_sdl)
    file(GLOB stops CONFIGURE_DEPENDS tour/*.cpp)
    add_library(tour STATIC ${stops})
    target_link_libraries(tour PUBLIC seabattle_ui support_headers PRIVATE seabattle_testing)
    compile_in_batches(tour)
    target_link_libraries(test_sdl PRIVATE tour)
endif()

# These run the real program, in a real window under Xvfb.
if(SEABATTLE_GAME AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_module_tests(app seabattle_sdl)
    add_dependencies(test_app seabattle seabattle-cli seabattle-server)
    add_subdirectory(tools)
    target_compile_definitions(test_app PRIVATE
        SEABATTLE_CMAKE="${CMAKE_COMMAND}" SEABATTLE_VERSION="${PROJECT_VERSION}")
endif()

# The checks of the project's own files.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
foreach(subject includes manual translations)
    add_test(NAME "project: ${subject}"
        COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/project/${subject}_test.py")
endforeach()
add_test(NAME "release: commands" COMMAND Python3::Interpreter
    "${CMAKE_CURRENT_SOURCE_DIR}/release/commands_test.py" $<TARGET_FILE:seabattle-cli>)
