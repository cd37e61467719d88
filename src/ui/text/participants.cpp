#include "ui/text/participants.hpp"

#include "ui/text/friend_words.hpp"
#include "ui/text/glyphs.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

int number_of(Side side) {
    return side == Side::home ? 1 : 2;
}

}  // namespace

Participants::Participants(const game::Record& record) {
    for (const Side side : kBothSides) {
        both_[side] = {record.setup.sides[side].is<game::Person>(),
                       record.setup.sides[side].level()};
    }
    if (record.against<game::Friend>()) {
        both_.away.name = record.friend_name();
    } else if (record.against<game::Program>()) {
        both_.away = {.local = false, .name = record.program().name, .program = true};
    }
}

void Participants::introduce(const game::Record& record, const store::Players& household) {
    for (const auto& [side, name] : {std::pair{Side::home, std::optional{record.player}},
                                     std::pair{Side::away, record.rival}}) {
        if (name && local(side)) {
            profiles_[side] = household.load(*name).profile;
        }
    }
    if (people_here() == 2) {
        for (const career::Player& player : household.all()) {
            household_.push_back(drawable_name(player.called()));
        }
        household_.push_back(drawable_name(profiles_.home.called));
        household_.push_back(drawable_name(profiles_.away.called));
    }
}

std::string Participants::name(const Strings& strings, Side side) const {
    const std::optional<ai::Level> own = level(side);
    if (both_[side].program) {
        return brief_name(program_name(strings, both_[side].name));
    }
    if (!own && !local(side)) {
        return brief_name(friend_name(strings, both_[side].name));
    }
    if (!own) {
        const std::string& called = profiles_[side].called;
        const std::string name = called.empty() ? strings.tr("Player {}", number_of(side))
                                                : brief_name(drawable_name(called), household_);
        return is_you(side) ? strings.tr("You") : name;
    }
    const std::string rank = name_of(strings, *own);
    return own == level(other(side)) ? fmt::format("{} {}", rank, number_of(side)) : rank;
}

std::string Participants::portrait(Side side) const {
    const std::optional<ai::Level> own = level(side);
    if (own || both_[side].program) {
        return portrait_of(own, moods_[side]);
    }
    return side == Side::home ? portrait_of(profiles_.home)
                              : portrait_beside(profiles_.away, profiles_.home);
}

}  // namespace seabattle::ui
