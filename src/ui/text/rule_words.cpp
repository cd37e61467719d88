#include "ui/text/rule_words.hpp"

#include <map>

namespace seabattle::ui {
namespace {

struct PresetWords {
    std::string name;
    std::string summary;
};

std::string board_and_fleet(const Strings& strings, const Rules& rules) {
    return strings.tr_n("{} ship on a {}×{} board.", "{} ships on a {}×{} board.",
                        static_cast<int>(rules.fleet.size()), rules.size.width, rules.size.height);
}

PresetWords words_for(const Strings& strings, const Rules& rules) {
    const std::map<std::string_view, PresetWords> known{
        {"classic",
         {strings.tr("Classic"),
          strings.tr("As at school: ten ships that never touch, and a hit earns another shot.")}},
        {"western",
         {strings.tr("Western"),
          strings.tr("Five long ships that may touch, and one shot a turn.")}},
        {"salvo",
         {strings.tr("Salvo"),
          strings.tr("The western game, with one shot a turn for each of your ships afloat.")}},
        {"silent",
         {strings.tr("Silent"),
          strings.tr("The classic game, but nobody says when a ship has sunk.")}},
        {"quick",
         {strings.tr("Quick"),
          strings.tr("An 8×8 board, five ships, and no one-deckers to hunt for.")}},
        {"kids",
         {strings.tr("Kids"), strings.tr("Four small ships on a 6×6 board: a first game.")}},
    };
    const auto found = known.find(preset_name(rules).value_or(""));
    return found != known.end()
               ? found->second
               : PresetWords{strings.tr("Custom"), board_and_fleet(strings, rules)};
}

std::string description_of(const Strings& strings, Sinking sinking) {
    switch (sinking) {
        case Sinking::cells: return strings.tr("A sunk ship is shown.");
        case Sinking::length: return strings.tr("Only the length of a sunk ship is told.");
        case Sinking::silent: break;
    }
    return strings.tr("Sinkings are not announced.");
}

std::string description_of(const Strings& strings, Turn turn) {
    switch (turn) {
        case Turn::again: return strings.tr("A hit earns another shot.");
        case Turn::one: return strings.tr("Each side fires one shot a turn.");
        case Turn::salvo: break;
    }
    return strings.tr("Each turn, you fire one shot for each of your ships afloat.");
}

}  // namespace

std::string name_of(const Strings& strings, const Rules& rules) {
    return words_for(strings, rules).name;
}

std::string summary_of(const Strings& strings, const Rules& rules) {
    return words_for(strings, rules).summary;
}

std::string description_of(const Strings& strings, const Rules& rules) {
    return fmt::format("{} {} {} {}", board_and_fleet(strings, rules),
                       description_of(strings, rules.touch), description_of(strings, rules.turn),
                       description_of(strings, rules.sinking));
}

std::string name_of(const Strings& strings, Touch touch) {
    switch (touch) {
        case Touch::none: return strings.tr("never");
        case Touch::corners: return strings.tr("at corners");
        case Touch::free: break;
    }
    return strings.tr("freely");
}

std::string name_of(const Strings& strings, Sinking sinking) {
    switch (sinking) {
        case Sinking::cells: return strings.tr("shown");
        case Sinking::length: return strings.tr("length only");
        case Sinking::silent: break;
    }
    return strings.tr("kept secret");
}

std::string name_of(const Strings& strings, Turn turn) {
    switch (turn) {
        case Turn::again: return strings.tr("until a miss");
        case Turn::one: return strings.tr("one shot");
        case Turn::salvo: break;
    }
    return strings.tr("a salvo");
}

std::string description_of(const Strings& strings, Touch touch) {
    switch (touch) {
        case Touch::none: return strings.tr("Ships may not touch, even at the corners.");
        case Touch::corners: return strings.tr("Ships may meet only at the corners.");
        case Touch::free: break;
    }
    return strings.tr("Ships may touch.");
}

}  // namespace seabattle::ui
