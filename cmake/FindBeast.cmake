# Boost.Beast and Asio are only headers.
find_path(Beast_INCLUDE_DIR boost/beast/websocket.hpp)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Beast REQUIRED_VARS Beast_INCLUDE_DIR)

if(Beast_FOUND AND NOT TARGET Beast::Beast)
    add_library(Beast::Beast INTERFACE IMPORTED)
    target_include_directories(Beast::Beast INTERFACE "${Beast_INCLUDE_DIR}")
    target_link_libraries(Beast::Beast INTERFACE Threads::Threads
        "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")
    # Its templates make more sections than a plain Windows object may have.
    target_compile_options(Beast::Beast INTERFACE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endif()
