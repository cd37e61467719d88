add_module(bench seabattle_arena)
