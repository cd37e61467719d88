foreach(module attack arena bench tune)
    add_subdirectory(${module})
endforeach()
