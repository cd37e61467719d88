#include "ui/academy/new_mistakes.hpp"

#include <algorithm>
#include <utility>

#include "review/drills.hpp"

namespace seabattle::ui {
namespace {

struct PlayedSide {
    game::Game game;
    Side side = Side::home;
};

os::Steps<std::vector<Observation>> mistakes_in(std::vector<PlayedSide> games) {
    std::vector<Observation> positions;
    for (const PlayedSide& played : games) {
        os::Steps<review::Review> reviewing = review::review_game(played.game);
        std::optional<review::Review> review = reviewing.step();
        for (; !review; review = reviewing.step()) {
            co_yield 0;
        }
        for (Observation& position :
             review::positions_of(played.game, *review, review->summaries[played.side].costliest)) {
            positions.push_back(std::move(position));
        }
    }
    co_return positions;
}

}  // namespace

os::Steps<std::vector<Observation>> new_mistakes(store::UserData& data,
                                                 std::span<const career::Summary> latest) {
    std::vector<PlayedSide> games;
    for (const career::Summary& game : latest) {
        const bool drilled =
            std::ranges::count(data.players().current().progress.drilled, game.identity) > 0;
        // Practice repeats another game's shots, and a liar's answers make no position.
        const std::optional<game::Record> record =
            drilled || game.purpose == game::Purpose::practice ? std::nullopt
                                                               : data.logbook().record(game);
        if (record && !record->foul()) {
            games.push_back({game::Game{record->setup, record->log},
                             record->player == data.players().key() ? Side::home : Side::away});
        }
    }
    return mistakes_in(std::move(games));
}

}  // namespace seabattle::ui
