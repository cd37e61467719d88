#include "ui/text/participants.hpp"

#include "ui/text/friend_words.hpp"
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

Participants::Participants(const play::Record& record) {
    for (const Side side : kBothSides) {
        if (const std::optional<ai::Computer>& computer = record.setup.seats[side].computer) {
            both_[side] = {false, computer->level};
        }
    }
    if (record.remote) {
        both_.away = {.local = false, .name = record.remote->name};
    }
}

std::string Participants::name(const Strings& strings, Side side) const {
    const std::optional<ai::Level> own = level(side);
    if (!own && !local(side)) {
        return friend_name(strings, both_[side].name);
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
