#pragma once

#include "play/record.hpp"
#include "store/json.hpp"

namespace seabattle::store {

Json remote_json(const play::Remote& remote);
play::Remote remote_from(const Field& field);

}  // namespace seabattle::store
