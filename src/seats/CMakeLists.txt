add_module(seats seabattle_game seabattle_os)

# A page starts no programs.
if(EMSCRIPTEN)
    set_source_files_properties(program.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
