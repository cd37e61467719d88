# Distributions ship no static fmt. Its header-only form compiles more slowly, so it is not the default.
add_module(base $<IF:$<BOOL:${SEABATTLE_STATIC}>,fmt::fmt-header-only,fmt::fmt> Sodium::Sodium)
target_include_directories(seabattle_base SYSTEM PRIVATE "${UTF8CPP_INCLUDE_DIR}")
target_link_libraries(seabattle_base PRIVATE date::date)
