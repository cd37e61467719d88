file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(seabattle_net STATIC ${sources})
target_link_libraries(seabattle_net PUBLIC seabattle_rules)
compile_by_folder(seabattle_net)

# open_socket() is in a subfolder for each system. It is a target of its own, so that only the
# programs which dial wait for its libraries.
add_library(seabattle_socket STATIC open_socket.hpp)
set_target_properties(seabattle_socket PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(seabattle_socket PUBLIC seabattle_net)

if(EMSCRIPTEN)
    set(system web)
elseif(WIN32)
    set(system windows)
    target_link_libraries(seabattle_socket PRIVATE winhttp)
else()
    set(system posix)
    find_package(Beast REQUIRED)
    find_package(OpenSSL REQUIRED)
    target_link_libraries(seabattle_socket PRIVATE Beast::Beast OpenSSL::SSL)
endif()
file(GLOB sources CONFIGURE_DEPENDS ${system}/*.cpp)
target_sources(seabattle_socket PRIVATE ${sources})
