#include "support/battles.hpp"
#include "support/catch.hpp"

namespace seabattle::testing {
namespace {

ui::Narration::Element narrated(Robot& robot, std::string_view id) {
    const std::vector<ui::Narration::Element> all = robot.stage().narration().controls;
    const auto found = std::ranges::find(all, id, &ui::Narration::Element::id);
    REQUIRE(found != all.end());
    return *found;
}

/// Knows nothing of narration.
class Poster final : public ui::Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "poster"; }
    ui::lay::Node view() override {
        return ui::lay::row(
                   {ui::Control{
                        .id = "more", .name = "More", .press = [this](ui::Effects&) { ++count_; }},
                    ui::Control{.id = "never", .label = "Never", .enabled = false}})
            .height(2);
    }
    void draw(ui::Frame& frame, ui::Seconds /*ahead*/) const override {
        frame.add(ui::Text{std::to_string(count_), {0, 4, 9, 1}, ui::kBody, ui::Align::right});
        frame.add(ui::Text{"Count", {0, 4, 9, 1}});
        frame.add(ui::Text{"Heading", {0, 0, 9, 2}, ui::kHeading});
        frame.add(ui::Text{.text = "ornament", .box = {0, 6, 9, 1}, .spoken = false});
        frame.add(ui::Text{"inside", place("more")});
    }

private:
    int count_ = 0;
};

}  // namespace

TEST_CASE("a scene is narrated from its picture and its controls alone") {
    ui::Session session = new_session();
    Robot robot{session, std::make_unique<Poster>(session)};
    CHECK(robot.heard() == "Heading\n");
    CHECK(robot.stage().narration().texts == std::vector<std::string>{"Count, 0"});
    CHECK(narrated(robot, "more").detail == "inside");
    robot.press(ui::Key::tab);
    CHECK(robot.heard() == "More\n");
    CHECK(narrated(robot, "more").focused);
    robot.stage().activate("more");
    CHECK(robot.heard() == "Count, 1\n");
    for (const char* const id : {"never", "absent"}) {
        robot.stage().activate(id);
        robot.stage().step(id, 1);
        robot.stage().activate(id, {0, 0});
    }
    CHECK(robot.heard().empty());
    CHECK(narrated(robot, "more").focused);
}

TEST_CASE("a screen reader moves the focus in silence, and steps a setting either way") {
    ui::Session session = new_session();
    Robot robot{session};
    robot.stage().activate("settings");
    CHECK_THAT(robot.heard(), mentions("Settings"));
    robot.stage().focus("sound");
    CHECK(robot.heard().empty());
    robot.stage().step("sound", -1);
    CHECK(narrated(robot, "sound").value == "70%");
    robot.press(ui::Key::left);
    CHECK(robot.heard() == "Sound: 60%\n");
}

TEST_CASE("placing a fleet by ear says what is in hand, where it lands and why it may not") {
    ui::Session session = new_session();
    Robot robot{session};
    robot.stage().report(game::Scenario::against(parse_rules("fleet=3,2"), ai::Level::cadet));
    CHECK_THAT(robot.heard(), mentions("Next ship: cruiser, 3 decks.") && mentions("W reads"));
    robot.press(ui::Key::space);
    CHECK_THAT(robot.heard(), mentions("In hand: cruiser, 3 decks, horizontal, from A1 to C1."));
    robot.press(ui::letter_key('r'));
    CHECK_THAT(robot.heard(), mentions("vertical, from A1 to A3."));
    robot.press(ui::Key::space);
    CHECK(robot.heard() == "Placed: cruiser, from A1 to A3.\nNext ship: destroyer, 2 decks.\n");
    robot.press(ui::letter_key('v'));
    CHECK(robot.heard() == "Your fleet. In the dock: destroyer ×1.\n");
    robot.stage().activate("board", at("B2"));
    CHECK_THAT(robot.heard(), mentions("from B2 to C2") && mentions("touch"));
    robot.press(ui::Key::space);
    CHECK_THAT(robot.heard(), mentions("touch"));
    robot.stage().activate("board", at("E5"));
    CHECK_THAT(robot.heard(), mentions("from E5 to F5.\nThe fleet is ready"));
}

TEST_CASE("a battle by ear tells the cells, the answers, the turn, refusals and the result") {
    ui::Session session = new_session();
    session.settings.remarks = false;
    Robot robot{session, battle(session, "size=5x5 fleet=2,1", "A1-B1 E5", "C3-D3 A5")};
    CHECK_THAT(robot.heard(), mentions("Your turn"));
    robot.press(ui::Key::right);
    CHECK(robot.heard() == "D3, unknown\n");
    const auto fire = [&](std::string_view cell) {
        robot.stage().activate("away-board", at(cell));
        robot.wait();
        return robot.heard();
    };
    CHECK_THAT(fire("D3"), mentions("You fire at D3. Hit."));
    CHECK(fire("D3") == "You have already fired there.\n");
    CHECK(fire("D3") == "You have already fired there.\n");
    CHECK(fire("C3") == "You fire at C3. Sunk: destroyer.\n");
    robot.press(ui::letter_key('w'));
    CHECK(robot.heard() == "A3, unknown; B3, water; C3, Sunk; D3, Sunk; E3, water\n");
    robot.press(ui::letter_key('v'));
    CHECK(robot.heard() ==
          "Your fleet. Afloat: destroyer ×1, boat ×1.\nCaptain. Afloat: boat ×1.\n");
    robot.stage().focus("home-board", at("C1"));
    robot.press(ui::letter_key('w'));
    CHECK_THAT(robot.heard(), mentions("A1, destroyer; B1, destroyer; C1, water"));

    const std::string reply = fire("E1");
    CHECK_THAT(reply, mentions("You fire at E1. Miss.\nCaptain is firing\n"));
    const Observation shots = game_in(session).seen_by(Side::away);
    for (const Shot& shot : shots.shots()) {
        CHECK_THAT(reply, mentions("Captain fires at " + to_string(shot.cell)));
    }
    CHECK(reply.ends_with("Your turn\n"));
    CHECK_THAT(fire("A5"), mentions("Sunk: boat") && mentions("Victory!"));
}

TEST_CASE("a whole game is played in Ukrainian from the narration alone") {
    ui::Session session = new_session();
    session.settings.language = "uk";
    session.next_game.rules = parse_rules("size=5x5 fleet=3,2");
    session.settings.pace = ui::Pace::instant;
    Robot robot{session};
    for (const char* const id : {"play", "random", "start"}) {
        robot.stage().activate(id);
    }
    for (robot.wait(); robot.stage().narration().scene == "battle"; robot.wait()) {
        const std::vector<std::string> words = narrated(robot, "away-board").board.value().cells;
        const auto open = std::ranges::find_if(
            words, [](const std::string& cell) { return cell.ends_with("невідомо"); });
        REQUIRE(open != words.end());
        const auto index = static_cast<int>(open - words.begin());
        robot.stage().activate("away-board", {index % 5, index / 5});
    }
    const std::string all = robot.heard();
    CHECK_THAT(all, mentions("Поставлено: крейсер") && mentions("Ваш постріл: А-1") &&
                        mentions("Матрос стріляє: "));
    CHECK_THAT(all, mentions(robot.stage().narration().title));
    // No Latin letters but the names of keys.
    CHECK_THAT(all, !mentions("the") && !mentions("fire"));
}

}  // namespace seabattle::testing
