if(EMSCRIPTEN)
    # The page does the rest: sound, the clipboard and waiting.
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/(desktop|file_exchange|platform|speaker)\\.cpp$")
    add_library(seabattle_sdl STATIC ${sources})
    compile_in_batches(seabattle_sdl)
    target_include_directories(seabattle_sdl SYSTEM PUBLIC "${Sodium_INCLUDE_DIR}/SDL2")
    # By their paths: a bare name would mean Emscripten's own port, which it would download.
    set(libraries SDL2_image SDL2_ttf SDL2 freetype)
    list(TRANSFORM libraries REPLACE ".+" "${CMAKE_PREFIX_PATH}/lib/lib\\0.a")
    target_link_libraries(seabattle_sdl PUBLIC seabattle_ui ${libraries})
    return()
endif()

foreach(package SDL2 SDL2_image SDL2_mixer SDL2_ttf)
    find_package(${package} CONFIG QUIET)
endforeach()
if(WIN32)
    # SDL's own package knows the system's libraries that it needs. It leaves main() to us.
    foreach(name SDL2_image SDL2_mixer SDL2_ttf freetype)
        find_library(${name}_LIBRARY ${name} REQUIRED)
        list(APPEND sdl_libraries "${${name}_LIBRARY}")
    endforeach()
    list(APPEND sdl_libraries SDL2::SDL2-static)
    set_property(TARGET SDL2::SDL2-static APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS SDL_MAIN_HANDLED)
elseif(TARGET SDL2::SDL2 AND TARGET SDL2_image::SDL2_image AND TARGET SDL2_mixer::SDL2_mixer
        AND TARGET SDL2_ttf::SDL2_ttf)
    set(sdl_libraries SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf)
else()
    # Older releases, such as Ubuntu 22.04's, have no CMake packages.
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(Sdl QUIET IMPORTED_TARGET GLOBAL
            sdl2>=2.0.18 SDL2_image>=2.0.5 SDL2_mixer>=2.0.4 SDL2_ttf>=2.0.18)
    endif()
    if(NOT Sdl_FOUND)
        message(FATAL_ERROR "The game needs SDL2 2.0.18, SDL2_image 2.0.5, SDL2_mixer 2.0.4 and "
            "SDL2_ttf 2.0.18, or newer. Install them, or pass -DSEABATTLE_GAME=OFF.")
    endif()
    set(sdl_libraries PkgConfig::Sdl)
endif()

add_module(sdl seabattle_ui ${sdl_libraries})

list(JOIN asset_names " " asset_list)
file(CONFIGURE OUTPUT asset_list.inc CONTENT "\"${asset_list}\"\n")
target_include_directories(seabattle_sdl PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
