# What makes the build quick.

if(SEABATTLE_QUICK AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(quick ON)
    set(CMAKE_CXX_FLAGS_RELEASE "-Og -DNDEBUG")
    # By default g++ stops to collect its garbage as if memory were scarce.
    target_compile_options(seabattle_options INTERFACE --param=ggc-min-heapsize=786432)
    # A header is precompiled for one set of macros, and SDL asks for this one.
    target_compile_definitions(seabattle_options INTERFACE _REENTRANT)
endif()

# Precompiles the headers that nearly every file reads, and the others given, as the target NAME.
# The batches of this folder and those below it then start from them.
function(precompile name)
    set(precompiled ${name} PARENT_SCOPE)
    if(quick)
        file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
        add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
        target_link_libraries(${name} PRIVATE seabattle_options ${fmt_library})
        target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <cmath> <filesystem>
            <fmt/ranges.h> <functional> <map> <memory> <numeric> <set> <variant> <vector> ${ARGN})
    endif()
endfunction()
precompile(library_headers)

# Compiles a target's files in batches, which reads the library headers once a batch instead of once
# a file. Names that are local to a file must therefore be unique in its module.
function(compile_in_batches target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SEABATTLE_UNITY} UNITY_BUILD_BATCH_SIZE 24)
    if(quick)
        # Each batch costs two seconds for the templates that they share; this size needs 1.2 GB.
        set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 42)
        target_link_libraries(${target} PRIVATE ${fmt_library})
        target_precompile_headers(${target} REUSE_FROM ${precompiled})
    endif()
endfunction()

# For the few modules where a game's time goes, or only for the files named after the level.
function(optimise target level)
    if(NOT quick)
        return()
    endif()
    # g++ 12 accepts a header that was precompiled at another level, and then crashes.
    set(flag $<$<CONFIG:Release>:${level}>)
    if(ARGN)
        set_source_files_properties(${ARGN} PROPERTIES
            COMPILE_OPTIONS ${flag} SKIP_PRECOMPILE_HEADERS ON)
    else()
        target_compile_options(${target} PRIVATE ${flag})
        set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endif()
endfunction()
