#pragma once

#include <optional>

#include "seats/table.hpp"
#include "store/user_data.hpp"

namespace seabattle::store {

/// A table whose game is saved as it goes and filed when it ends, unless no person plays.
/// `replaces` is the player's game in progress as the caller has seen it. The user data must
/// outlive the table.
std::shared_ptr<seats::Table> autosaved_table(UserData& user_data, const game::SavedGame& saved,
                                              std::optional<game::SavedGame> replaces);

}  // namespace seabattle::store
