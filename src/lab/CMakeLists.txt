add_subdirectory(attack)
add_subdirectory(tune)
