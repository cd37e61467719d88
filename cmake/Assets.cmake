# The assets lie at the same place relative to the program in the build tree and once installed.
# Sets asset_names, the files that the game cannot do without, and language_codes.

set(assets "${PROJECT_SOURCE_DIR}/assets")
set(built_assets "${PROJECT_BINARY_DIR}/share/seabattle")
# In the build folder of an earlier release it leads into the source.
if(IS_SYMLINK "${built_assets}")
    file(REMOVE "${built_assets}")
endif()
file(MAKE_DIRECTORY "${built_assets}")
foreach(folder fonts sounds sprites)
    file(CREATE_LINK "${assets}/${folder}" "${built_assets}/${folder}" SYMBOLIC)
    install(DIRECTORY "${assets}/${folder}" DESTINATION share/seabattle)
endforeach()

# These run here, whatever system the game is for.
find_program(SEABATTLE_PYTHON python3 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_program(SEABATTLE_MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB language_files CONFIGURE_DEPENDS "${assets}/lang/*/language.json" "${assets}/lang/*/*.po")
add_custom_command(OUTPUT "${built_assets}/languages.json"
    COMMAND "${SEABATTLE_PYTHON}" "${CMAKE_CURRENT_LIST_DIR}/compile_languages.py"
        "${built_assets}/languages.json" ${language_files}
    DEPENDS "${CMAKE_CURRENT_LIST_DIR}/compile_languages.py" ${language_files}
    COMMENT "Compiling the languages" VERBATIM)
add_custom_target(languages DEPENDS "${built_assets}/languages.json")
install(FILES "${built_assets}/languages.json" DESTINATION share/seabattle)

file(GLOB language_codes RELATIVE "${assets}/lang" "${assets}/lang/*/language.json")
list(TRANSFORM language_codes REPLACE "/.*" "")
file(GLOB_RECURSE asset_names CONFIGURE_DEPENDS RELATIVE "${assets}"
    "${assets}/*.svg" "${assets}/*.ogg" "${assets}/*.[ot]tf")
list(APPEND asset_names languages.json)
