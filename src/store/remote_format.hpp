#pragma once

#include "game/record.hpp"
#include "store/json.hpp"

namespace seabattle::store {

/// The record must be of a game against a friend.
Json remote_json(const game::Record& record);
/// Gives the record its friend and its lines. The foul is returned, as it comes last in the log.
std::optional<game::Foul> read_remote(const Field& field, game::Record& record);

}  // namespace seabattle::store
