#include "rules/placement.hpp"
#include "rules/rules_notation.hpp"
#include "store/formats.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/robot.hpp"
#include "ui/house_rules/land_maps.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::testing {
namespace {

struct ChoosingRules {
    ui::Session session = new_session();
    Robot robot{session};

    void go(std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            robot.click(id);
            if (robot.scene() == "question" && id != "resign") {
                robot.click("yes");
            }
            robot.wait();
        }
    }
    void less(const std::string& id, int times = 1) {
        for (; times > 0; --times) {
            robot.stage().step(id, -1);
        }
        robot.wait();
    }
    void paint(std::string_view from, std::string_view to) {
        robot.drag(robot.cell("board", at(from)), robot.cell("board", at(to)));
        robot.wait();
    }
    /// What Done leaves chosen.
    Rules made() {
        robot.wait();
        go({"done"});
        return session.next_game.rules;
    }
    Side first() { return game_in(session).secret_setup().first; }
};

}  // namespace

TEST_CASE_METHOD(ChoosingRules,
                 "every preset has a name of its own, and shows its sentence when chosen") {
    go({"rules"});
    for (const Preset& preset : presets()) {
        go({preset.name});
        CHECK(session.next_game.rules == preset.rules);
        CHECK(robot.control(preset.name).name != "Custom");
        CHECK(robot.shows(ui::summary_of(session.strings(), preset.rules)));
    }
}

TEST_CASE_METHOD(ChoosingRules, "near, bent ships and up to five mines can be chosen") {
    go({"rules", "custom", "extras", "miss", "ships", "mines", "mines", "mines", "mines", "mines",
        "mines"});
    CHECK(made() == parse_rules("miss=near ships=bent mines=5"));
}

TEST_CASE_METHOD(ChoosingRules, "a stroke paints land, or rubs it out if it begins on land") {
    go({"rules", "custom", "land"});
    SECTION("with a mouse") {
        paint("A1", "E1");
        paint("B1", "C1");
        robot.stage().handle(ui::PointerMoved{robot.cell("board", at("J9"))});
    }
    SECTION("with a finger") {
        robot.slide(robot.cell("board", at("E1")), robot.cell("board", at("C1")));
        robot.tap(robot.cell("board", at("A1")));
        robot.tap(robot.cell("board", at("C1")));
    }
    SECTION("with keys") {
        using enum ui::Key;
        for (const ui::Key key :
             {space, right, right, right, ui::letter_key('m'), right, ui::letter_key('m'), down}) {
            robot.press(key);
        }
    }
    SECTION("with a gamepad, which has the board as soon as it opens the tab") {
        using enum ui::PadButton;
        go({"extras"});
        robot.stage().focus("land");
        for (const ui::PadButton button : {a, a, right, right, right, x, right, x, down}) {
            robot.press(button);
        }
    }
    CHECK(made() == parse_rules("land=A1,D1-E1"));
}

TEST_CASE_METHOD(ChoosingRules, "a map follows the board's size, and painted land is cut to it") {
    go({"rules", "custom", "land", "map-islands"});
    SECTION("a map") {
        CHECK(made() == parse_rules("islands"));
        go({"custom", "height", "height"});
        CHECK(made().land.contains(at("A12")));
    }
    SECTION("painted land") {
        go({"clear"});
        paint("H1", "J1");
        go({"game"});
        less("width", 2);
        CHECK(made() == parse_rules("size=8x10 land=H1"));
    }
}

TEST_CASE(
    "every map has land on any board, and leaves room for the kids' game and from 8 by 8 the "
    "classic fleet") {
    const ui::Session session = new_session();
    for (const ui::LandMap& map : ui::land_maps(session.strings())) {
        for (const Cell corner : CellSet::whole(kLargestBoard)) {
            const BoardSize size{corner.col + 1, corner.row + 1};
            const int side = std::min(size.width, size.height);
            if (side >= BoardSize::kMinSide) {
                CAPTURE(map.id, size.width, size.height);
                const Rules rules{.size = size,
                                  .fleet = parse_played_rules(side < 8 ? "kids" : "classic").fleet,
                                  .land = map.on(size)};
                CHECK_FALSE(rules.land.empty());
                CHECK(((side < 8 && size != BoardSize{6, 6}) || fit_of(rules) == Fit::fits));
            }
        }
    }
}

TEST_CASE_METHOD(ChoosingRules, "rules that cannot be played are refused with the cause") {
    SECTION("land") {
        go({"rules", "kids", "custom", "land"});
        for (const char row : std::string_view{"12345"}) {
            paint(std::string{'A', row}, std::string{'F', row});
        }
        CHECK((robot.shows("The land leaves too little room") && !robot.control("done").enabled));
    }
    SECTION("mines") {
        go({"rules", "kids", "custom", "extras", "mines", "mines", "mines", "mines", "mines"});
        CHECK((robot.shows("The mines leave too little room") && !robot.control("done").enabled));
    }
    SECTION("ships and mines") {
        session.next_game.rules =
            parse_rules("size=15x15 fleet=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1 mines=2");
        const Rules before = session.next_game.rules;
        go({"rules", "custom", "ships-2"});
        CHECK(robot.shows("20 ships and mines"));
        go({"extras", "mines"});
        CHECK(made() == before);
    }
}

TEST_CASE_METHOD(ChoosingRules, "a handicap stays with its rules, and goes when they change") {
    const Rules uneven = parse_rules("ownsize=8x8 ownfleet=3,2");
    session.next_game.rules = uneven;
    go({"rules", "classic", "custom", "done"});
    CHECK(session.next_game.rules == uneven);
    CHECK((robot.control("classic").selected && robot.control("handicap").selected &&
           !robot.has("own")));
    CHECK(robot.shows(
        "You have 2 ships (5 decks) on 8×8; the opponent has 10 ships (20 decks) on 10×10."));
    CHECK(ui::name_of(session.strings(), uneven) == "Classic, with a handicap");
    SECTION("to another preset") {
        go({"mines"});
    }
    SECTION("by hand") {
        go({"custom", "extras", "mines", "mines", "done"});
    }
    CHECK(session.next_game.rules == parse_rules("mines"));
}

TEST_CASE_METHOD(ChoosingRules, "whoever is chosen to start starts every game, and its rematch") {
    const Side side = GENERATE(Side::home, Side::away);
    go({"rules", "kids", "starts"});
    if (side == Side::away) {
        go({"starts"});
    }
    go({"back", "play", "random", "start"});
    CHECK(first() == side);
    go({"pause", "resign", "yes", "again", "random", "start"});
    CHECK(first() == side);
}

TEST_CASE_METHOD(ChoosingRules,
                 "at one screen, whoever chose to start does so from the second seat too") {
    session.user_data.players().add({"Ann"});
    go({"rules", "kids", "starts", "back", "friends", "two players", "first", "second", "start"});
    go({"ready", "random", "start", "ready", "random", "start"});
    CHECK(first() == Side::away);
    go({"pause", "resign", "yes", "again", "ready", "random", "start", "ready", "random", "start"});
    CHECK(first() == Side::away);
}

TEST_CASE_METHOD(ChoosingRules, "only the first game under a rule says what is new") {
    go({"rules", "islands", "back", "play"});
    CHECK(robot.shows("New: land."));
    go({"back", "play"});
    CHECK((robot.scene() == "placement" && !robot.shows("New:")));
    go({"back"});
    session.next_game.rules = parse_rules("land=A1 miss=near ships=bent");
    go({"modes", "paper"});
    CHECK(robot.shows("New: “near”, bent ships."));
}

TEST_CASE("who starts and the rules met are kept in a player's file, and joined by an import") {
    using enum career::SpecialRule;
    career::Player player{.rules_met = {land, handicap}};
    player.next_game.starter = game::Starter::opponent;
    CHECK(store::parse_player(store::player_text(player), {}) == player);
    career::Player other{.rules_met = {mines}};
    other.unite(player);
    CHECK(other.rules_met == career::SpecialRules{land, mines, handicap});
    CHECK(other.next_game.starter == game::Starter::opponent);
}

TEST_CASE_METHOD(ChoosingRules, "How to play tells the chosen rules, but in a game that game's") {
    go({"rules", "near", "back", "play", "random", "start", "pause", "leave", "rules", "mines",
        "back", "academy", "back", "help"});
    CHECK((robot.shows("neither hit nor named") && !robot.shows("eight cells")));
    go({"back", "back", "continue", "pause", "help"});
    CHECK((robot.shows("eight cells") && !robot.shows("neither hit nor named")));
}

}  // namespace seabattle::testing
