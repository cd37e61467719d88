#include "ui/text/rule_words.hpp"

#include <map>

namespace seabattle::ui {
namespace {

using career::SpecialRule;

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
        {"near",
         {strings.tr("Near miss"),
          strings.tr("A miss tells whether a ship is near: more thinking and less luck.")}},
        {"bent",
         {strings.tr("Bent ships"),
          strings.tr("Ships may bend, so a wounded one can go on round a corner.")}},
        {"islands",
         {strings.tr("Islands"),
          strings.tr("The same islands lie on both boards, and ships hide along their shores.")}},
        {"mines",
         {strings.tr("Mines"),
          strings.tr(
              "Each side hides two mines. Fire at one, and you give away a deck of your own.")}},
        {"arsenal",
         {strings.tr("Arsenal"),
          strings.tr("A radar, a torpedo, a bomber and a broadside, each lost with its ships.")}},
    };
    const auto found = known.find(preset_name(without_handicap(rules)).value_or(""));
    return found != known.end() ? found->second
                                : PresetWords{strings.tr("Custom"),
                                              board_and_fleet(strings, without_handicap(rules))};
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

std::string both_boards_and_fleets(const Strings& strings, const Rules& rules) {
    const auto side = [&](const Rules& board) {
        return strings.tr_n("{} ship ({}) on {}×{}", "{} ships ({}) on {}×{}",
                            static_cast<int>(board.fleet.size()),
                            strings.tr_n("{} deck", "{} decks", board.decks()), board.size.width,
                            board.size.height);
    };
    return strings.tr("You have {}; the opponent has {}.", side(rules.ours()),
                      side(rules.theirs()));
}

/// Short, since several may have to share a card with the other rules.
std::string sentence_on(const Strings& strings, SpecialRule rule, const Rules& rules) {
    switch (rule) {
        case SpecialRule::nearby: return strings.tr("A miss next to a ship is answered “near”.");
        case SpecialRule::bent: return strings.tr("Ships may be bent.");
        case SpecialRule::land: return strings.tr("No ships or shots on land.");
        case SpecialRule::mines:
            return strings.tr_n("{} mine each: fire at it, and you name a deck of yours.",
                                "{} mines each: fire at one, and you name a deck of yours.",
                                rules.mines);
        case SpecialRule::arms: return strings.tr("Each class of ship carries a weapon.");
        case SpecialRule::handicap: break;
    }
    return both_boards_and_fleets(strings, rules);
}

std::string news_of(const Strings& strings, SpecialRule rule) {
    switch (rule) {
        case SpecialRule::nearby:
            return strings.tr("New: a miss next to a ship is answered “near”.");
        case SpecialRule::bent:
            return strings.tr("New: ships may be bent, yours and the opponent’s.");
        case SpecialRule::land:
            return strings.tr("New: land. No ship lies there, and nobody fires there.");
        case SpecialRule::mines:
            return strings.tr("New: mines. Whoever fires at one names a deck of their own.");
        case SpecialRule::arms:
            return strings.tr("New: weapons. Each is lost with the last ship of its class.");
        case SpecialRule::handicap: break;
    }
    return strings.tr("New: a handicap. The two sides’ boards or fleets differ.");
}

std::string word_for(const Strings& strings, SpecialRule rule) {
    switch (rule) {
        case SpecialRule::nearby: return strings.tr("“near”");
        case SpecialRule::bent: return strings.tr("bent ships");
        case SpecialRule::land: return strings.tr("land");
        case SpecialRule::mines: return strings.tr("mines");
        case SpecialRule::arms: return strings.tr("weapons");
        case SpecialRule::handicap: break;
    }
    return strings.tr("a handicap");
}

}  // namespace

std::string name_of(const Strings& strings, const Rules& rules) {
    const std::string name = words_for(strings, rules).name;
    return rules.own ? strings.tr("{}, with a handicap", name) : name;
}

std::string summary_of(const Strings& strings, const Rules& rules) {
    return words_for(strings, rules).summary;
}

std::string basics_of(const Strings& strings, const Rules& rules) {
    return fmt::format("{} {} {} {}",
                       rules.own ? sentence_on(strings, SpecialRule::handicap, rules)
                                 : board_and_fleet(strings, rules),
                       description_of(strings, rules.touch), description_of(strings, rules.turn),
                       description_of(strings, rules.sinking));
}

std::string description_of(const Strings& strings, const Rules& rules) {
    std::string words = basics_of(strings, rules);
    for (const SpecialRule rule : career::special_rules_in(rules)) {
        words += rule == SpecialRule::handicap ? "" : ' ' + sentence_on(strings, rule, rules);
    }
    return words;
}

std::string what_is_new(const Strings& strings, const Rules& rules,
                        const career::SpecialRules& met) {
    career::SpecialRules fresh = career::special_rules_in(rules);
    std::erase_if(fresh, [&](SpecialRule rule) { return met.contains(rule); });
    if (fresh.size() <= 1) {
        return fresh.empty() ? "" : news_of(strings, *fresh.begin());
    }
    if (fresh.size() > 3) {
        return strings.tr("Several rules are new. See “How to play”.");
    }
    std::string list;
    for (const SpecialRule rule : fresh) {
        list += (list.empty() ? "" : ", ") + word_for(strings, rule);
    }
    return strings.tr("New: {}. See “How to play”.", list);
}

std::string name_of(const Strings& strings, game::Starter starter) {
    switch (starter) {
        case game::Starter::by_turns: return strings.tr("We start by turns");
        case game::Starter::player: return strings.tr("I start");
        case game::Starter::opponent: break;
    }
    return strings.tr("The opponent starts");
}

std::string name_of(const Strings& strings, Miss miss) {
    return miss == Miss::plain ? strings.tr("just a miss") : word_for(strings, SpecialRule::nearby);
}

std::string name_of(const Strings& strings, Hull hull) {
    return hull == Hull::straight ? strings.tr("straight") : strings.tr("may be bent");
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

std::string sea_of(const Strings& strings, const Rules& rules) {
    return strings.tr_n("{} ship on {}×{}", "{} ships on {}×{}",
                        static_cast<int>(rules.fleet.size()), rules.size.width, rules.size.height);
}

}  // namespace seabattle::ui
