# CPack runs this on the installed tree, to add what Debian's policy asks of a .deb.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
execute_process(COMMAND date --utc --rfc-email --date "${CPACK_SEABATTLE_RELEASE_DATE}"
    OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
set(changelog "${share}/doc/seabattle/changelog")
file(WRITE "${changelog}" "seabattle (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}")
file(CHMOD "${changelog}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB pages "${share}/man/man6/*.6")
execute_process(COMMAND gzip --best --no-name "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)
