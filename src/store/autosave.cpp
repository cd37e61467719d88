#include "store/autosave.hpp"

#include <utility>

namespace seabattle::store {

std::shared_ptr<seats::Table> autosaved_table(UserData& user_data, const game::SavedGame& saved,
                                              std::optional<game::SavedGame> replaces) {
    seats::Table::Keeper keeper =
        [&user_data, seen = std::move(replaces)](const game::SavedGame& game) mutable {
            if (!user_data.save_game(game, seen)) {
                return false;
            }
            seen = game;
            return true;
        };
    const bool watched = !saved.record.setup.sides.home.is<game::Person>();
    return std::make_shared<seats::Table>(saved, watched ? nullptr : std::move(keeper));
}

}  // namespace seabattle::store
