add_module(tune seabattle_attack seabattle_game seabattle_os)
optimise(seabattle_tune -O3)
set_target_properties(seabattle_tune PROPERTIES EXCLUDE_FROM_ALL ON)

if(SEABATTLE_BENCHMARKS)
    add_executable(seabattle-tune main.cpp)
    target_link_libraries(seabattle-tune PRIVATE seabattle_tune seabattle_flags)
endif()
