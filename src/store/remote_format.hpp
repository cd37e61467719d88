#pragma once

#include "game/record.hpp"
#include "store/json.hpp"

namespace seabattle::store {

Json remote_json(const game::Remote& remote);
game::Remote remote_from(const Field& field);

}  // namespace seabattle::store
