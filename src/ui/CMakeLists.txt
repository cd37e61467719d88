add_module(ui seabattle_review seabattle_seats seabattle_store seabattle_os)

# It has no CMake package. The static library spares the archive a dependency.
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen/qrcodegen.hpp REQUIRED)
find_library(QRCODEGEN_LIBRARY NAMES libqrcodegencpp.a qrcodegencpp REQUIRED)
target_include_directories(seabattle_ui SYSTEM PRIVATE "${QRCODEGEN_INCLUDE_DIR}")
target_link_libraries(seabattle_ui PRIVATE "${QRCODEGEN_LIBRARY}")

add_dependencies(seabattle_ui languages)
target_link_libraries(seabattle_ui PRIVATE nlohmann_json::nlohmann_json)
# The JSON library is slow to compile, and an edit to a scene should not pay for it.
set_source_files_properties(kit/text/language.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The first frame waits for it.
optimise(seabattle_ui -O2 kit/text/language.cpp)
