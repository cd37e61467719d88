# Each NAME_benchmark.cpp is a program. Only window_benchmark needs SDL.
file(GLOB sources CONFIGURE_DEPENDS *_benchmark.cpp)
if(NOT SEABATTLE_GAME OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(FILTER sources EXCLUDE REGEX "/window_benchmark\\.cpp$")
endif()
list(FILTER sources EXCLUDE REGEX "/relay_benchmark\\.cpp$")

foreach(source IN LISTS sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE seabattle_game seabattle_os support_headers seabattle_flags
        $<TARGET_NAME_IF_EXISTS:seabattle_review> $<TARGET_NAME_IF_EXISTS:seabattle_store>)
endforeach()

target_link_libraries(handicap_benchmark PRIVATE seabattle_arena)

if(TARGET window_benchmark)
    target_link_libraries(window_benchmark PRIVATE seabattle_sdl)
    add_dependencies(window_benchmark seabattle)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(relay_benchmark relay_benchmark.cpp)
    target_link_libraries(relay_benchmark PRIVATE seabattle_rooms seabattle_os support_headers)
    add_dependencies(relay_benchmark seabattle-server)
endif()

add_executable(review_fit review_fit.cpp)
target_link_libraries(review_fit PRIVATE seabattle_review support_headers seabattle_flags)
