# The programs' icon, version data and manifest. scripts/build-windows makes the packages.

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(drawing "${PROJECT_SOURCE_DIR}/assets/sprites/app-icon.svg")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${drawing}")
foreach(size 16 24 32 48 64 256)
    set(picture "${CMAKE_CURRENT_BINARY_DIR}/icon-${size}.png")
    execute_process(COMMAND "${RSVG_CONVERT}" -w ${size} -h ${size} -o "${picture}" "${drawing}"
        COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND pictures "${picture}")
endforeach()
list(POP_BACK pictures largest)
execute_process(COMMAND "${ICOTOOL}" --create -o "${CMAKE_CURRENT_BINARY_DIR}/seabattle.ico"
    ${pictures} "--raw=${largest}" COMMAND_ERROR_IS_FATAL ANY)

file(STRINGS "${PROJECT_SOURCE_DIR}/LICENSE" copyright REGEX "^Copyright" LIMIT_COUNT 1)

function(add_resources program description)
    configure_file(program.rc ${program}.rc @ONLY)
    add_library(${program}_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${program}.rc" PROPERTIES
        OBJECT_DEPENDS "${drawing};${CMAKE_CURRENT_SOURCE_DIR}/program.manifest")
    target_link_libraries(${program} PRIVATE ${program}_resources)
endfunction()

add_resources(seabattle-cli "Sea Battle without a window")
if(SEABATTLE_GAME)
    add_resources(seabattle "Sea Battle")
    set_target_properties(seabattle PROPERTIES WIN32_EXECUTABLE ON)
endif()

file(CONFIGURE OUTPUT about.nsh CONTENT
    "!define VERSION ${PROJECT_VERSION}\n!define COPYRIGHT \"${copyright}\"\n")
