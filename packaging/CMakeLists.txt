# What a desktop and a package need beside the programs and the assets. The layout under the prefix
# is fixed, because the game finds its assets relative to itself.

set(documents share/doc/seabattle)

function(install_configured file destination)
    configure_file("${file}" "${file}" @ONLY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${file}" DESTINATION "${destination}")
endfunction()

if(WIN32)
    add_subdirectory(windows)
else()
    install_configured(seabattle-cli.6 share/man/man6)
    install_configured(seabattle-server.6 share/man/man6)
    # Nothing enables the unit: a game's package must not open a port.
    install(FILES server/seabattle-server@.service DESTINATION lib/systemd/system)
    install(FILES server/nginx.conf DESTINATION ${documents}/examples)
endif()
if(SEABATTLE_GAME AND NOT WIN32)
    install_configured(seabattle.6 share/man/man6)
    install_configured(example.seabattle.SeaBattle.metainfo.xml share/metainfo)
    install(FILES seabattle.desktop DESTINATION share/applications)
    install(FILES ../assets/sprites/app-icon.svg
        DESTINATION share/icons/hicolor/scalable/apps RENAME seabattle.svg)
endif()

if(SEABATTLE_SITE)
    install(DIRECTORY "${SEABATTLE_SITE}/" DESTINATION share/seabattle/site)
endif()

file(GLOB readmes CONFIGURE_DEPENDS ../README*.md ../CHANGELOG.md ../LICENSE)
file(GLOB manual CONFIGURE_DEPENDS LIST_DIRECTORIES true ../docs ../examples)
install(FILES ${readmes} DESTINATION ${documents})
install(DIRECTORY ${manual} DESTINATION ${documents} USE_SOURCE_PERMISSIONS
    PATTERN __pycache__ EXCLUDE)

file(READ ../LICENSE licences)
file(GLOB font_licences CONFIGURE_DEPENDS ../assets/fonts/*-OFL.txt)
foreach(file IN LISTS font_licences)
    string(REGEX REPLACE ".*/(.*)-OFL.txt" "\\1" font "${file}")
    file(READ "${file}" licence)
    string(APPEND licences "\n\nThe font ${font} has a licence of its own:\n\n${licence}")
endforeach()
if(SEABATTLE_STATIC OR WIN32)
    string(APPEND licences "\n\nThe libraries inside the programs have theirs in the folder licences.\n")
    foreach(library fmt cli11 howardhinnant-date utfcpp boost1.81 sodium qrcodegencpp)
        list(APPEND debian_packages lib${library}-dev)
    endforeach()
    foreach(package IN LISTS debian_packages ITEMS nlohmann-json3-dev)
        file(REAL_PATH /usr/share/doc/${package}/copyright licence)
        string(REPLACE -dev .txt name ${package})
        install(FILES ${licence} DESTINATION ${documents}/licences RENAME ${name} OPTIONAL)
    endforeach()
endif()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/copyright" "${licences}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" DESTINATION ${documents})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
string(TOLOWER "seabattle-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
    CPACK_PACKAGE_FILE_NAME)
# Debian demands an address. The project has none, hence the reserved name.
set(CPACK_PACKAGE_CONTACT "The Sea Battle developers <developers@seabattle.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Battleship in ballpoint pen on squared paper")
set(CPACK_PACKAGE_DESCRIPTION
"Place your fleet and find the other one, against six levels of a computer
that never sees your ships or against a friend, near or far. The game
speaks English and Ukrainian, and teaches how to play well. seabattle-cli
plays without a window, for those who write their own engines.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake")
set(CPACK_SEABATTLE_RELEASE_DATE "${SEABATTLE_RELEASE_DATE}")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS zenity)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
include(CPack)
