add_room(rules fmt::fmt Sodium::Sodium)
target_include_directories(seabattle_rules SYSTEM PRIVATE "${UTF8CPP_INCLUDE_DIR}")
