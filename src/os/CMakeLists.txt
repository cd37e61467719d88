if(EMSCRIPTEN)
    # Its C library is POSIX enough for files and the clock. A page starts no programs.
    add_library(seabattle_os STATIC draft.cpp files.cpp parallel.cpp task.cpp posix/clock.cpp
        posix/disk.cpp posix/environment.cpp web/process.cpp)
    target_link_libraries(seabattle_os PUBLIC seabattle_options)
    compile_in_batches(seabattle_os)
    return()
endif()

# What differs between systems is in a subfolder for each, which defines the same functions.
if(WIN32)
    set(system windows)
else()
    set(system posix)
endif()
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${system}/*.cpp)
add_library(seabattle_os STATIC ${sources})
target_link_libraries(seabattle_os PUBLIC seabattle_options Threads::Threads)
compile_in_batches(seabattle_os)

# The arena and the file dialog start programs.
find_package(Libuv REQUIRED)
target_link_libraries(seabattle_os PRIVATE Libuv::Libuv)

if(WIN32)
    target_link_libraries(seabattle_os PRIVATE comdlg32 ole32)
    # See windows/utf8_paths.cpp.
    target_link_options(seabattle_os INTERFACE -Wl,--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
