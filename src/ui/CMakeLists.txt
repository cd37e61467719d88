add_module(ui seabattle_review seabattle_seats seabattle_store seabattle_os)

# It has no CMake package. The static library spares the archive a dependency.
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen/qrcodegen.hpp REQUIRED)
find_library(QRCODEGEN_LIBRARY NAMES libqrcodegencpp.a qrcodegencpp REQUIRED)
target_include_directories(seabattle_ui SYSTEM PRIVATE "${QRCODEGEN_INCLUDE_DIR}")
target_link_libraries(seabattle_ui PRIVATE "${QRCODEGEN_LIBRARY}")
