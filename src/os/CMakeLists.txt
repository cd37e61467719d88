# What differs between systems is in a subfolder for each, which defines the same functions.
set(system posix)
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${system}/*.cpp)
add_library(seabattle_os STATIC ${sources})
target_link_libraries(seabattle_os PUBLIC seabattle_options Threads::Threads)
compile_by_folder(seabattle_os)

# The arena and the file dialog start programs.
find_package(Libuv REQUIRED)
target_link_libraries(seabattle_os PRIVATE Libuv::Libuv)
