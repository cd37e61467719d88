if(EMSCRIPTEN)
    add_subdirectory(web)
    return()
endif()

add_executable(seabattle home_hosting.cpp main.cpp options.cpp)
target_link_libraries(seabattle PRIVATE seabattle_sdl seabattle_relay seabattle_socket CLI11::CLI11)
list(JOIN language_codes "," languages)
target_compile_definitions(seabattle PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}"
    SEABATTLE_LANGUAGES="${languages}")
install(TARGETS seabattle RUNTIME DESTINATION bin)
