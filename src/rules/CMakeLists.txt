add_room(rules fmt::fmt Sodium::Sodium)
