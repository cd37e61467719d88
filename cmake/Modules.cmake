# The settings that every target shares, and add_module(), which makes a folder a library.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_library(seabattle_options INTERFACE)
target_include_directories(seabattle_options INTERFACE "${PROJECT_SOURCE_DIR}/src")

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(seabattle_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
        # Designated initialisers leave out the fields that keep their defaults.
        -Wno-missing-field-initializers
        # A fused multiply-add rounds differently, and a seed must replay on every machine.
        -ffp-contract=off
        $<$<BOOL:${SEABATTLE_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    # When it optimises, g++ 12 sees an overlap in "text" + std::string, where there is none.
    target_compile_options(seabattle_options INTERFACE -Wno-restrict)
endif()

if(EMSCRIPTEN)
    # The name of every lambda's type would be in the download.
    target_compile_options(seabattle_options INTERFACE -fwasm-exceptions -fno-rtti)
    target_compile_definitions(seabattle_options INTERFACE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
    target_link_options(seabattle_options INTERFACE -fwasm-exceptions -fno-rtti -lembind
        -sSUPPORT_LONGJMP=wasm --no-entry -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
        -sWASM_BIGINT -sDYNAMIC_EXECUTION=0)
endif()

if(SEABATTLE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_options(seabattle_options INTERFACE ${sanitizers})
    target_compile_definitions(seabattle_options INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(seabattle_options INTERFACE ${sanitizers})
endif()

if(MINGW)
    target_compile_definitions(seabattle_options INTERFACE WIN32_LEAN_AND_MEAN NOMINMAX)
    # For Windows, g++ takes the stack to be aligned for AVX when it is not.
    target_compile_options(seabattle_options INTERFACE -Wa,-muse-unaligned-vector-move)
    # No DLL to fetch, and as much stack as on Linux.
    target_link_options(seabattle_options INTERFACE -static -Wl,--gc-sections,--stack,8388608)
endif()

# Makes seabattle_NAME from every source under the current folder; the other arguments are what
# it links.
function(add_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(seabattle_${name} STATIC ${sources})
    target_link_libraries(seabattle_${name} PUBLIC seabattle_options ${ARGN})
    compile_in_batches(seabattle_${name})
endfunction()
