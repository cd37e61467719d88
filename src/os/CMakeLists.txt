# What differs between systems is in a subfolder for each, which defines the same functions.
set(system posix)
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${system}/*.cpp)
add_library(seabattle_os STATIC ${sources})
target_link_libraries(seabattle_os PUBLIC seabattle_options Threads::Threads)
compile_by_folder(seabattle_os)

# Only the arena starts programs. Compiled apart, this file and libuv stay out of the game.
find_package(Libuv REQUIRED)
target_link_libraries(seabattle_os PRIVATE Libuv::Libuv)
set_source_files_properties(process_child.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
