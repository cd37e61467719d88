# For 64-bit Windows, from Linux. The posix flavour of the compiler is the one with std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(target x86_64-w64-mingw32)
set(CMAKE_C_COMPILER ${target}-gcc-posix)
set(CMAKE_CXX_COMPILER ${target}-g++-posix)
set(CMAKE_RC_COMPILER ${target}-windres)
# windows.h and SDL.h would bring in every intrinsic up to AVX-512, which is most of the time that a
# library's file takes to compile. Those up to SSE3 are in other headers.
set(CMAKE_C_FLAGS_INIT "-D_IMMINTRIN_H_INCLUDED -D_X86INTRIN_H_INCLUDED -DSDL_DISABLE_IMMINTRIN_H")
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
