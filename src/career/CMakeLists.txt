add_module(career seabattle_review)
