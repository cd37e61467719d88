#include "ui/text/names.hpp"
#include "ui/text/glyphs.hpp"

namespace seabattle::ui {

std::string name_of(const Strings& strings, ai::Level level) {
    switch (level) {
        case ai::Level::parrot: return strings.tr("Parrot");
        case ai::Level::cadet: return strings.tr("Cadet");
        case ai::Level::sailor: return strings.tr("Sailor");
        case ai::Level::commodore: return strings.tr("Commodore");
        case ai::Level::admiral: return strings.tr("Admiral");
        case ai::Level::captain: break;
    }
    return strings.tr("Captain");
}

std::string description_of(const Strings& strings, ai::Level level) {
    switch (level) {
        case ai::Level::parrot: return strings.tr("Fires anywhere, even where no ship can be.");
        case ai::Level::cadet: return strings.tr("Fires at random, even after a hit.");
        case ai::Level::sailor:
            return strings.tr("Searches without a plan, but finishes what it hits.");
        case ai::Level::commodore:
            return strings.tr("Counts the chances, and fires at the likeliest cell.");
        case ai::Level::admiral:
            return strings.tr(
                "Weighs the odds, is hard to predict, and learns its rival’s habits.");
        case ai::Level::captain: break;
    }
    return strings.tr("Hunts the longest ship, finds its direction, then destroys it.");
}

std::string memory_remark(const Strings& strings, const ai::Memory& memory) {
    const auto games = static_cast<int>(memory.games.size());
    return games == 0 ? ""
                      : strings.tr_n("Admiral has studied {} game of yours.",
                                     "Admiral has studied {} games of yours.", games);
}

std::string portrait_of(std::optional<ai::Level> level, Mood mood) {
    constexpr std::array kMoods{"", "-glad", "-worried", "-beaten"};
    return (level ? fmt::format("rank-{}", ai::kLevelWords.name(*level)) : "program") +
           kMoods.at(static_cast<std::size_t>(mood));
}

std::string program_name(const Strings& strings, const std::string& name) {
    return name.empty() ? strings.tr("Program") : drawable_name(name);
}

std::string portrait_of(const career::Profile& profile) {
    return profile.picture == 0 ? "player" : fmt::format("avatar-{}", profile.picture);
}

std::string portrait_beside(career::Profile profile, const career::Profile& other) {
    if (profile.picture == other.picture) {
        // The wheel or the cat, which suppose nothing about who it is.
        constexpr int kCat = 7;
        profile.picture = other.picture == 0 ? kCat : 0;
    }
    return portrait_of(profile);
}

std::string name_of(const Strings& strings, ai::State state) {
    switch (state) {
        case ai::State::hunt: return strings.tr("hunt");
        case ai::State::direction: return strings.tr("direction");
        case ai::State::destroy: break;
    }
    return strings.tr("destroy");
}

std::string name_of(const Strings& strings, Length length) {
    switch (length.decks()) {
        case 1: return strings.tr("boat");
        case 2: return strings.tr("destroyer");
        case 3: return strings.tr("cruiser");
        case 4: return strings.tr("battleship");
        case 5: return strings.tr("carrier");
        default: return strings.tr("flagship");
    }
}

std::string name_of(const Strings& strings, const Answer& answer, Miss miss) {
    if (answer.length) {
        return strings.tr("Sunk: {}", name_of(strings, *answer.length));
    }
    if (answer.outcome == Outcome::nearby) {
        return strings.tr("Near");
    }
    if (answer.outcome == Outcome::miss && miss == Miss::nearby) {
        return strings.tr_as("with no deck near", "Miss");
    }
    if (answer.outcome == Outcome::mine) {
        return strings.tr("Mine");
    }
    return answer.struck() ? strings.tr("Hit") : strings.tr("Miss");
}

}  // namespace seabattle::ui
