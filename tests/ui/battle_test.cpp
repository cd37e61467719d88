#include <array>
#include "store/saves.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

/// Everything that the player sees and hears while firing at these cells, tick by tick.
struct Experience {
    std::vector<ui::Frame> frames;
    std::vector<ui::Sound> sounds;
    std::vector<ui::Narration> narrations;
    std::vector<std::string> announcements;

    bool operator==(const Experience&) const = default;
};

Experience experience_of(const std::string& rules, std::string_view enemy,
                         std::string_view targets) {
    ui::Session session = new_session();
    Robot robot{session, battle(session, rules, "A1-C1 A3-B3", enemy)};
    Experience seen;
    robot.click("heat");
    robot.click("yes");
    for (const std::string_view name : split(targets)) {
        robot.wait();
        robot.click("hint");
        robot.wait();
        seen.frames.push_back(robot.stage().draw());
        seen.narrations.push_back(robot.stage().narration());
        robot.click("heat");
        robot.click(enemy_cell(session, at(name)));
        while (robot.stage().scene().moving()) {
            robot.advance(3 * ui::kTick);
            seen.frames.push_back(robot.stage().draw());
        }
        robot.press(ui::letter_key('w'));
        robot.press(ui::letter_key('v'));
        seen.narrations.push_back(robot.stage().narration());
        robot.click("heat");
    }
    const ui::Requests requests = robot.stage().take_requests();
    seen.sounds = requests.sounds;
    seen.announcements = requests.announcements;
    REQUIRE(seen.announcements.size() > 3 * split(targets).size());
    return seen;
}

}  // namespace

TEST_CASE("two fleets that give the same answers look, sound and read the same, to the tick") {
    const std::string board = "size=6x6 fleet=3,2 ";
    SECTION("before any sinking") {
        const Experience one = experience_of(board, "B2-D2 F5-F6", "C2 D2");
        CHECK((one == experience_of(board, "C2-E2 A5-B5", "C2 D2")));
        CHECK_FALSE((one == experience_of(board, "C2-D2 A5-C5", "C2 D2")));
    }
    SECTION("under silent, though one of them has lost a ship") {
        const std::string rules = board + "sunk=silent";
        CHECK((experience_of(rules, "C2-D2 A5-C5", "C2 D2") ==
               experience_of(rules, "C2-E2 A5-B5", "C2 D2")));
    }
    SECTION("under length, though their wrecks lie on different cells") {
        const std::string rules = board + "sunk=length touch=free";
        CHECK((experience_of(rules, "B2-C2 D2-D4", "B2 D2 C2") ==
               experience_of(rules, "C2-D2 B2-B4", "B2 D2 C2")));
    }
}

TEST_CASE("the computer fires the same shots at two fleets for as long as their answers agree") {
    const auto shots_at = [](std::string_view own) {
        ui::Session session = new_session();
        Robot robot{session, battle(session, "fleet=1", own, "A1")};
        for (const std::string_view name : split("B2 C3 D4 E5 F6")) {
            robot.click(enemy_cell(session, at(name)));
            robot.wait();
        }
        return game_in(session).seen_by(Side::away).shots();
    };
    CHECK(shots_at("A10").size() == 5);
    CHECK(shots_at("A10") == shots_at("J10"));
}

TEST_CASE("a cell that is marked takes no shot, unless the marking of water is off") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet)};
    const auto fire = [&](std::string_view name) {
        robot.click(enemy_cell(session, at(name)));
        robot.wait();
        return game_in(session).seen_by(Side::home).shots().size();
    };
    CHECK(fire("H4") == 1);
    CHECK(fire("H4") == 1);
    CHECK(robot.shows("already fired"));
    CHECK(fire("H5") == 1);
    CHECK(robot.shows("No ship can be there"));
    session.settings.mark_water = false;
    CHECK(std::ranges::count(robot.drawn<ui::Sprite>(), "water", &ui::Sprite::name) == 0);
    CHECK(fire("H5") == 2);
}

TEST_CASE("a click skips an animation and still fires, but never on the computer's turn") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet)};
    for (const std::string_view name : split("A1 B1 J5 C1")) {
        robot.click(enemy_cell(session, at(name)));
    }
    robot.wait();
    CHECK(game_in(session).seen_by(Side::home).hits() == cells("A1 B1"));
    CHECK(game_in(session).seen_by(Side::home).misses() == cells("J5"));
}

TEST_CASE("Enter during a friend's splash skips it, and does not fire the other player's shot") {
    ui::Session session = new_session();
    const game::Contender person{.fleet = parse_fleet(kSomeFleet, Rules{})};
    Robot robot{session,
                ui::battle_scene(
                    session, session.user_data.players(), session.remarks,
                    session.user_data.saves().table_for(
                        {game::begin_record("", {Rules{}, Side::home, {person, person}})}, {}))};
    robot.press(ui::Key::enter);
    while (!robot.shows("Miss")) {
        robot.advance(ui::kTick);
    }
    robot.press(ui::Key::enter);
    CHECK(game_in(session).log().volleys().size() == 1);
    robot.press(ui::Key::enter);
    CHECK(game_in(session).log().volleys().size() == 2);
}

TEST_CASE("a salvo leaves when its last cell is picked, and a second click takes a cell back") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "fleet=2,2,2 turn=salvo", "A1-A2 C1-C2 E1-E2",
                                "A1-A2 C1-C2 E1-E2")};
    for (const std::string_view name : split("J1 J2 J1 J3")) {
        robot.click(enemy_cell(session, at(name)));
    }
    CHECK(robot.shows("2 of 3"));
    CHECK(game_in(session).log().volleys().empty());
    robot.click(enemy_cell(session, at("J4")));
    CHECK(game_in(session).seen_by(Side::home).misses() == cells("J2 J3 J4"));
}

TEST_CASE("the right button pencils a note, which is saved, and rubs it out again") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "silent", kSomeFleet, kSomeFleet)};
    robot.click(enemy_cell(session, at("E5")), ui::MouseButton::right);
    CHECK(std::ranges::count(robot.drawn<ui::Sprite>(), "note-water", &ui::Sprite::name) == 1);
    CHECK(session.user_data.saves().load()->notes.home == cells("E5"));
    robot.click(enemy_cell(session, at("E5")), ui::MouseButton::right);
    CHECK(session.user_data.saves().load()->notes.home.empty());
}

TEST_CASE("a hint or the heat map marks the game as assisted") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "size=5x5 fleet=5", "A1-E1", "A1-A5")};
    robot.click(enemy_cell(session, at("A1")));
    robot.click(enemy_cell(session, at("A2")));
    robot.wait();
    CHECK_FALSE(session.user_data.saves().load()->record.assisted);
    const bool hint = GENERATE(true, false);
    robot.click(hint ? "hint" : "heat");
    robot.click("yes");
    robot.wait();
    CHECK(session.user_data.saves().load()->record.assisted);
    CHECK(std::ranges::count(robot.drawn<ui::Sprite>(), "star", &ui::Sprite::name) ==
          (hint ? 1 : 0));
}

TEST_CASE("resigning is asked about, and ends the game with the enemy fleet in view") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "fleet=6", "A1-F1", "A1-A6")};
    robot.press(ui::Key::escape);
    robot.click("resign");
    robot.press(ui::Key::enter);
    REQUIRE(robot.scene() == "pause");
    robot.click("resign");
    robot.click("yes");
    CHECK(robot.shows("You resigned"));
    CHECK(std::ranges::count(robot.drawn<ui::Sprite>(), true, &ui::Sprite::upright) == 1);
}

TEST_CASE("Enter fires at the hint") {
    ui::Session session = new_session();
    Robot robot{session, battle(session, "size=6x6 fleet=3", "A1-C1", "A1-C1")};
    for (const char* const cell : {"A1", "B1"}) {
        robot.click(enemy_cell(session, at(cell)));
        robot.wait();
    }
    robot.press(ui::letter_key('h'));
    robot.click("yes");
    robot.wait();
    robot.press(ui::Key::enter);
    robot.wait();
    CHECK(robot.shows("Victory"));
}

TEST_CASE("with less motion a shot takes as long, and shows as a few still pictures") {
    const auto watch = [](bool less_motion) {
        ui::Session session = new_session();
        session.settings.less_motion = less_motion;
        Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet)};
        robot.click(enemy_cell(session, at("H4")));
        std::vector<ui::Frame> frames;
        for (; robot.stage().scene().moving(); robot.advance(3 * ui::kTick)) {
            frames.push_back(robot.stage().draw());
        }
        return std::pair{frames.size(), std::unique(frames.begin(), frames.end()) - frames.begin()};
    };
    const auto [usual_length, usual_pictures] = watch(false);
    const auto [length, pictures] = watch(true);
    CHECK(length == usual_length);
    CHECK(usual_pictures > 15);
    CHECK(pictures == 2);
}

TEST_CASE("in every form the boards are large and stay put, and no tick leaves the layout stale") {
    const auto [width, height, square] = GENERATE(table<int, int, float>({{1280, 800, 1.0F},
                                                                          {800, 600, 1.0F},
                                                                          {390, 844, 1.28F},
                                                                          {360, 640, 1.24F},
                                                                          {844, 390, 1.64F}}));
    CAPTURE(width, height);
    ui::Session session = new_session();
    session.page = ui::Page::for_window(width, height);
    Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet)};
    const auto boxes = [&robot] {
        return std::array{robot.control("home-board").box, robot.control("away-board").box,
                          robot.control("hint").box, robot.control("pause").box};
    };
    const auto at_first = boxes();
    CHECK(at_first[1].w / 10 > square - 0.001F);

    for (const char* const cell : {"A1", "H4", "H4", "J10"}) {
        robot.tap(robot.cell("away-board", at(cell)));
        REQUIRE(boxes() == at_first);
        robot.tap(robot.cell("away-board", at(cell)));
        for (; robot.stage().scene().moving(); robot.advance(4 * ui::kTick)) {
            const ui::Frame shown = robot.stage().draw();
            // This lays the scene out again.
            robot.stage().focus("away-board");
            REQUIRE(robot.stage().draw() == shown);
            REQUIRE(boxes() == at_first);
        }
    }
    CHECK(game_in(session).seen_by(Side::home).shots().size() > 1);
}

TEST_CASE("a salvo says what to do, and takes one line of the log") {
    ui::Session session = new_session();
    Robot robot{session,
                battle(session, "size=6x6 fleet=3,2 turn=salvo", "A1-C1 A3-B3", "A1-C1 A3-B3")};
    robot.click(enemy_cell(session, at("A3")));
    CHECK(robot.shows("Pick the cells of your salvo: 1 of 2"));
    robot.click(enemy_cell(session, at("B3")));
    robot.wait();
    CHECK(robot.shows("2 hit, 1 sunk"));
}

}  // namespace seabattle::testing
