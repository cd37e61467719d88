#include "ui/text/participants.hpp"

#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

int number_of(Side side) {
    return side == Side::home ? 1 : 2;
}

}  // namespace

std::string player_name(const Strings& strings, Side side) {
    return strings.tr("Player {}", number_of(side));
}

Participants::Participants(const play::Game& game)
    : both_{{!game.level(Side::home), game.level(Side::home)},
            {!game.level(Side::away), game.level(Side::away)}} {}

std::string Participants::name(const Strings& strings, Side side) const {
    const std::optional<ai::Level> own = level(side);
    if (!both_[side].name.empty()) {
        return both_[side].name;
    }
    if (!own) {
        return is_you(side) ? strings.tr("You") : player_name(strings, side);
    }
    const std::string rank = name_of(strings, *own);
    return own == level(other(side)) ? fmt::format("{} {}", rank, number_of(side)) : rank;
}

std::string Participants::portrait(Side side) const {
    const std::optional<ai::Level> own = level(side);
    return own ? portrait_of(*own) : "player";
}

}  // namespace seabattle::ui
