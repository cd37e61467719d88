#include "ui/battle/cast.hpp"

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

std::string Cast::name(const Strings& strings, Side side) const {
    const std::optional<ai::Level> own = levels_[side];
    if (!own) {
        return is_you(side) ? strings.tr("You") : player_name(strings, side);
    }
    const std::string rank = name_of(strings, *own);
    return own == levels_[other(side)] ? fmt::format("{} {}", rank, number_of(side)) : rank;
}

std::string Cast::portrait(Side side) const {
    const std::optional<ai::Level> own = levels_[side];
    return own ? portrait_of(*own) : "player";
}

}  // namespace seabattle::ui
