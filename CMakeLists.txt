cmake_minimum_required(VERSION 3.22)
project(seabattle VERSION 2.0.0 LANGUAGES CXX)
set(SEABATTLE_RELEASE_DATE 2026-12-25)

option(SEABATTLE_GAME "Build the game's window (needs SDL2)" ON)
option(SEABATTLE_TESTS "Build the tests (needs Catch2)" OFF)
option(SEABATTLE_BENCHMARKS "Build the benchmarks" OFF)
option(SEABATTLE_UNITY "Compile files in batches, which is quicker" ON)
option(SEABATTLE_STATIC "Put fmt and libsodium inside the programs, as the packages do" OFF)
set(SEABATTLE_SITE "" CACHE PATH "The browser's game, to be installed for hosting at home")
option(SEABATTLE_WERROR "Treat warnings as errors" OFF)
option(SEABATTLE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(Modules)
include(Libraries)

add_subdirectory(src)
if(EMSCRIPTEN)
    if(SEABATTLE_TESTS)
        add_subdirectory(tests/web)
    endif()
    return()
endif()
add_subdirectory(packaging)

# The headers in tests/support, which the benchmarks use too.
add_library(support_headers INTERFACE)
target_include_directories(support_headers INTERFACE tests)
target_link_libraries(support_headers INTERFACE seabattle_rooms)
target_compile_definitions(support_headers INTERFACE
    SEABATTLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    SEABATTLE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

if(WIN32)
    add_subdirectory(tests/windows)
elseif(SEABATTLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SEABATTLE_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
