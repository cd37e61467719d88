# The libraries for a system that has no packages of them, each by its own build, static and cut
# down to what the game uses. SOURCES holds one folder for each; scripts/lib/ports.sh fills it.
cmake_minimum_required(VERSION 3.22)
project(seabattle_libraries LANGUAGES C CXX)
include(ExternalProject)

# CMake 4 refuses a project that asks for a version before 3.5, as SDL, FreeType and libuv do.
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)

set(prefix "${CMAKE_INSTALL_PREFIX}")
set(flags "${CMAKE_C_FLAGS} -w -ffunction-sections -fdata-sections")
if(EMSCRIPTEN)
    # The download matters more than these libraries' speed.
    set(flags "${flags} -Os")
    set(sodium_tools "CFLAGS=${flags}")
    string(APPEND flags " -sSUPPORT_LONGJMP=wasm")
    # The game draws only in 32-bit colour.
    foreach(part BLIT_0 BLIT_1 BLIT_N_RGB565 RLE YUV)
        string(APPEND flags " -DSDL_HAVE_${part}=0")
    endforeach()
    string(APPEND flags " -I${CMAKE_CURRENT_SOURCE_DIR} -include freetype_options.h")
    # emcc takes seconds to link each of the hundreds of probes. CMake's need only compile, and
    # libsodium's are given to the clang that emcc would run.
    set(probing -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY)
    execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" LLVM_ROOT OUTPUT_VARIABLE llvm
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/embuilder" build sysroot libc libcompiler_rt
        libdlmalloc ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND sodium_tools --host=wasm32-unknown-none --build=${CMAKE_HOST_SYSTEM_PROCESSOR}-linux
        "CC=${llvm}/clang -target wasm32-unknown-emscripten --sysroot=${EMSCRIPTEN_SYSROOT}"
        "LDFLAGS=-nostdlib -Wl,--no-entry,--export-all -L${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten"
        "LIBS=-lc -ldlmalloc -lcompiler_rt" "AR=${llvm}/llvm-ar" "RANLIB=${llvm}/llvm-ranlib")
else()
    set(flags "${flags} -O1")
    set(sodium_tools --host=${CMAKE_SYSTEM_PROCESSOR}-w64-mingw32 "CC=${CMAKE_C_COMPILER}"
        "AR=${CMAKE_AR}" "RANLIB=${CMAKE_RANLIB}" "CFLAGS=${flags}")
endif()

# library(NAME [DEPENDS names...] [OFF options...] [OPTIONS arguments...])
function(library name)
    cmake_parse_arguments(PARSE_ARGV 1 its "" "" "DEPENDS;OFF;OPTIONS")
    list(TRANSFORM its_OFF REPLACE ".+" "-D\\0=OFF")
    ExternalProject_Add(${name} SOURCE_DIR "${SOURCES}/${name}" DEPENDS ${its_DEPENDS}
        CMAKE_ARGS "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE}" -DCMAKE_BUILD_TYPE=Release
            "-DCMAKE_INSTALL_PREFIX=${prefix}" "-DCMAKE_FIND_ROOT_PATH=${prefix}"
            "-DCMAKE_C_FLAGS=${flags}" -DCMAKE_C_FLAGS_RELEASE=-DNDEBUG -DBUILD_SHARED_LIBS=OFF
            -DCMAKE_POLICY_VERSION_MINIMUM=${CMAKE_POLICY_VERSION_MINIMUM}
            -DCMAKE_POSITION_INDEPENDENT_CODE=OFF ${probing} ${its_OFF} ${its_OPTIONS}
        LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON)
endfunction()

function(prefixed variable prefix)
    list(TRANSFORM ARGN PREPEND ${prefix})
    set(${variable} ${ARGN} PARENT_SCOPE)
endfunction()

prefixed(unused SDL_ SHARED TEST SENSOR POWER VULKAN RENDER_METAL)
if(EMSCRIPTEN)
    # The page plays the sound, and shows what the software renderer has drawn.
    list(APPEND unused SDL_AUDIO SDL_DUMMYVIDEO SDL_OFFSCREEN SDL_HIDAPI SDL_HAPTIC SDL_OPENGL
        SDL_OPENGLES SDL_LOADSO)
    # What SDL's own header for Emscripten says of the C library need not be probed.
    file(STRINGS "${SOURCES}/libsdl2/include/SDL_config_emscripten.h" known
        REGEX "^#define HAVE_[A-Z0-9_]+ +1")
    list(TRANSFORM known REPLACE "#define ([^ ]+).*" "-D\\1=1")
    library(libsdl2 OFF ${unused} OPTIONS ${known})
else()
    # It draws with Direct3D 9 or 11, or else in software.
    library(libsdl2 OFF ${unused} SDL_OPENGL SDL_OPENGLES SDL_OFFSCREEN SDL_DISKAUDIO HAVE_D3D12_H)
    prefixed(unused SDL2MIXER_ SAMPLES CMD FLAC MOD MP3 MIDI OPUS WAVE)
    library(libsdl2-mixer DEPENDS libsdl2 OFF ${unused} OPTIONS -DSDL2MIXER_VORBIS=STB)
endif()

prefixed(unused SDL2IMAGE_ SAMPLES BMP GIF JPG LBM PCX PNM QOI TGA XCF XPM XV)
library(libsdl2-image DEPENDS libsdl2 OFF ${unused})

prefixed(unused -DFT_DISABLE_ ZLIB=ON BZIP2=ON PNG=ON HARFBUZZ=ON BROTLI=ON)
library(freetype OPTIONS ${unused})
file(GLOB trimming freetype_*.h)
ExternalProject_Add_StepDependencies(freetype build ${trimming})
library(libsdl2-ttf DEPENDS libsdl2 freetype OFF SDL2TTF_SAMPLES)

# autoreconf writes among the sources, so it works on a copy.
ExternalProject_Add(libsodium URL "${SOURCES}/libsodium" BUILD_IN_SOURCE ON
    CONFIGURE_COMMAND autoreconf --install
    COMMAND ./configure "--prefix=${prefix}" --enable-minimal --disable-shared --disable-ssp
        --disable-asm --disable-pie --without-pthreads --disable-dependency-tracking ${sodium_tools}
    BUILD_COMMAND "" INSTALL_COMMAND make -j2 -C src/libsodium install
    LOG_CONFIGURE ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON)

if(WIN32)
    # libuv's own install would build a DLL too.
    add_subdirectory("${SOURCES}/libuv1" libuv EXCLUDE_FROM_ALL)
    target_compile_options(uv_a PRIVATE -w -O1)
    set_target_properties(uv_a PROPERTIES
        EXCLUDE_FROM_ALL OFF ARCHIVE_OUTPUT_DIRECTORY "${prefix}/lib")
    file(COPY "${SOURCES}/libuv1/include" DESTINATION "${prefix}")

    # As headers only, it would add seconds to each of the game's units.
    add_library(fmt STATIC "${SOURCES}/fmtlib/src/format.cc")
    target_include_directories(fmt PRIVATE "${prefix}/include")
    target_compile_options(fmt PRIVATE -O1 -std=c++20)
    set_target_properties(fmt PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${prefix}/lib")
endif()

set(qr "${SOURCES}/qr-code-generator/cpp")
add_library(qrcodegencpp STATIC "${qr}/qrcodegen.cpp")
target_compile_options(qrcodegencpp PRIVATE -Os $<$<BOOL:${EMSCRIPTEN}>:-fwasm-exceptions>)
set_target_properties(qrcodegencpp PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${prefix}/lib")
file(COPY "${qr}/qrcodegen.hpp" DESTINATION "${prefix}/include/qrcodegen")

# Those that are only headers are the same on every system. They are linked one by one, since the
# rest of this machine's headers are not.
foreach(name boost catch2 CLI date fmt nlohmann utf8cpp)
    find_file(${name}_folder ${name} PATHS /usr/include /usr/local/include
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
    file(CREATE_LINK "${${name}_folder}" "${prefix}/include/${name}" SYMBOLIC)
endforeach()
