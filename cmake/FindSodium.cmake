# libsodium ships no CMake package of its own.
find_path(Sodium_INCLUDE_DIR sodium.h)
if(SEABATTLE_STATIC)
    find_library(Sodium_STATIC_LIBRARY NAMES libsodium.a)
    set(Sodium_LIBRARY "${Sodium_STATIC_LIBRARY}")
else()
    find_library(Sodium_LIBRARY NAMES sodium libsodium)
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Sodium REQUIRED_VARS Sodium_LIBRARY Sodium_INCLUDE_DIR)

if(Sodium_FOUND AND NOT TARGET Sodium::Sodium)
    add_library(Sodium::Sodium UNKNOWN IMPORTED)
    set_target_properties(Sodium::Sodium PROPERTIES
        IMPORTED_LOCATION "${Sodium_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${Sodium_INCLUDE_DIR}")
endif()
