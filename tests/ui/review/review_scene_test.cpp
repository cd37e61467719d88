#include "ui/review/review_scene.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/review_games.hpp"
#include "support/robot.hpp"
#include "ui/analysis/why_panel.hpp"
#include "ui/analysis/wording.hpp"
#include "ui/board/heat_map.hpp"
#include "ui/review/review_page.hpp"
#include "ui/review/verdict_card.hpp"

namespace seabattle::testing {
namespace {

/// `home` fires six shots, of which the third leaves a wounded ship; `away` fires two.
game::Game short_game() {
    game::Game game = tiny_game();
    fire_all(game, "A1 B1 F6 D6 C1 E3 E2 B4");
    game.apply({Side::home, Ended{Ending::resigned}});
    return game;
}

struct Reviewer {
    explicit Reviewer(const game::Game& game = short_game())
        : robot(session,
                ui::review_scene(session, session.user_data.players(),
                                 std::make_shared<ui::Analysis>(session, record_of(game)))) {
        robot.wait();
        robot.press(ui::Key::home);
    }

    ui::Session session = new_session();
    Robot robot;
};

bool draws_sprite(const Robot& robot, std::string_view name, const ui::Box& over) {
    return std::ranges::any_of(robot.drawn<ui::Sprite>(), [&](const ui::Sprite& sprite) {
        return sprite.name == name && over.contains(sprite.box.centre());
    });
}

ui::Box review_square(Robot& robot, std::string_view cell) {
    return robot.control("board").cells.value().layout.box(at(cell));
}

/// The panel that the mark of the present move runs down.
ui::Box review_graph(const Robot& robot) {
    const std::vector<ui::Fill> fills = robot.drawn<ui::Fill>();
    const auto mark = std::ranges::find(fills, ui::Colour::flame, &ui::Fill::colour);
    REQUIRE(mark != fills.end());
    const auto panel = std::ranges::find_if(fills, [&](const ui::Fill& fill) {
        return fill.box.y == mark->box.y && fill.box.h == mark->box.h;
    });
    return panel->box;
}

}  // namespace

TEST_CASE("the review shows its progress, and can be left before it is complete") {
    ui::Session session = new_session();
    Robot robot{session};
    robot.stage().report(ui::Finished{ui::Finished::Show::review,
                                      record_of(game_against(ai::Level::captain, Rules{}))});
    CHECK(robot.shows("Weighing every shot"));
    robot.press(ui::Key::right);
    robot.press(ui::Key::escape);
    CHECK(robot.scene() == "menu");
}

TEST_CASE("the review opens at the costliest mistake") {
    ui::Session session = new_session();
    Robot robot{session,
                ui::review_scene(session, session.user_data.players(),
                                 std::make_shared<ui::Analysis>(session, record_of(short_game())))};
    robot.wait();
    CHECK(robot.shows("Shot 3 of 6"));
}

TEST_CASE("keys step through the review, stop at its ends and turn to the other board") {
    Reviewer reviewer;
    Robot& robot = reviewer.robot;
    robot.press(ui::Key::left);
    CHECK(robot.shows("Shot 1 of 6"));
    robot.press(ui::Key::right);
    CHECK(robot.shows("Shot 2 of 6"));
    robot.press(ui::Key::end);
    robot.press(ui::Key::right);
    CHECK(robot.shows("Shot 6 of 6"));
    robot.press(ui::Key::down);
    CHECK(robot.shows("Shot 2 of 2"));
    robot.press(ui::Key::up);
    CHECK(robot.shows("Shot 6 of 6"));
    robot.press(ui::Key::home);
    CHECK(robot.shows("Shot 1 of 6"));
}

TEST_CASE("the mouse steps, scrubs and jumps by the graph") {
    Reviewer reviewer;
    Robot& robot = reviewer.robot;
    robot.click("next");
    CHECK(robot.shows("Shot 2 of 6"));
    const ui::Box track = robot.control("shot").track();
    robot.drag(track.centre(), {track.right(), track.y});
    CHECK(robot.shows("Shot 6 of 6"));
    robot.click(review_graph(robot).centre());
    CHECK(robot.shows("Shot 4 of 6"));
    robot.stage().handle(ui::PointerMoved{{review_graph(robot).x, review_graph(robot).y}});
    CHECK(robot.shows("Shot 4 of 6"));
    robot.drag(review_graph(robot).centre(), {0, 0});
    CHECK(robot.shows("Shot 1 of 6"));
    robot.click("away");
    CHECK(robot.shows("Shot 1 of 2"));
}

TEST_CASE("the costliest shot is a click away, with its reason and the better cell") {
    Reviewer reviewer;
    Robot& robot = reviewer.robot;
    robot.click("costliest 1");
    CHECK(robot.shows("Inaccurate"));
    CHECK(robot.shows("A wounded ship was left at B1."));
    CHECK(robot.shows("F6 ("));
    CHECK(draws_sprite(robot, "aim", review_square(robot, "C1")));
}

TEST_CASE("on a phone the costliest shot leads from the summary to the board") {
    Reviewer reviewer;
    Robot& robot = reviewer.robot;
    robot.stage().resize(ui::Page::for_window(360, 640));
    robot.click("summary");
    CHECK_FALSE(robot.has("board"));
    CHECK((robot.shows("Shots thrown away") && robot.has("retry") && robot.has("placement")));
    robot.click("costliest 1");
    CHECK(robot.shows("A wounded ship was left at B1."));
    CHECK_THAT(robot.control("board").cells.value().describe(at("C1")),
               mentions("C1") && mentions("%"));
}

TEST_CASE("shots that are not graded are said to be so, and are not called the best") {
    const ui::Session session = new_session();
    const game::Game game = short_game();
    review::Review review = review::review_game(game).finish();
    for (review::GradedShot& shot : review.shots) {
        shot.judgement = {review::Grade::ungraded, {review::Grounds::Kind::too_few_samples}};
    }
    review.summaries.home = {.shots = 6, .grades = {0, 0, 0, 0, 6}};
    const ui::ReviewCursor cursor{review, Side::home};
    ui::Frame frame;
    const ui::Participants players{game::Record{.setup = game.secret_setup()}};
    const ui::ReviewPage parts{session, game, players, cursor};
    ui::lay::lay_out(ui::lay::column({parts.note(), parts.costliest({}, {})}), {}, {}).draw(frame);
    std::string words;
    for (const ui::Item& item : frame.items) {
        if (const auto* const text = std::get_if<ui::Text>(&item)) {
            words += text->text + '\n';
        }
    }
    CHECK_THAT(words, mentions("Not graded\n") && mentions("Too few fleets") &&
                          mentions("Not graded: 6") && !mentions("among the best"));
}

TEST_CASE("the window and the command line word one message each in their own way") {
    ui::Session session = new_session();
    const Rules rules = parse_rules("size=5x5 fleet=4");
    const review::Message message = message_of(
        review::Advice{review::Advice::Kind::move, parse_fleet("A3-D3", rules).ships().front()});
    CHECK(as_clause(message) ==
          "move the ship at A3-D3 to the place shown: Admiral looks there much later");
    session.settings.language = "uk";
    CHECK_THAT(ui::sentence_of(session.strings(), {session, rules.size}, message),
               mentions("Переставте корабель із А-3 – Г-3"));
}

TEST_CASE("the cell under the pointer shows its chance") {
    Reviewer reviewer;
    Robot& robot = reviewer.robot;
    robot.press(ui::Key::right);
    const review::HeatMap heat = review::assess(position(kTinyRules, "A1 hit")).heat;
    const std::string figure = ui::percent(heat[at("D5")]);
    REQUIRE_FALSE(robot.shows(figure));
    robot.stage().handle(ui::PointerMoved{review_square(robot, "D5").centre()});
    CHECK(robot.shows(figure));
}

TEST_CASE("the fleet is drawn on the reviewed board only when asked for") {
    Reviewer reviewer;
    CHECK_FALSE(draws_sprite(reviewer.robot, "ship-3", reviewer.robot.control("board").box));
    reviewer.robot.press(ui::letter_key('s'));
    CHECK(draws_sprite(reviewer.robot, "ship-3", reviewer.robot.control("board").box));
}

TEST_CASE("trying again hands over the game as it stood before the shot on show") {
    Reviewer reviewer;
    reviewer.robot.click("costliest 1");
    reviewer.robot.click("retry");
    const game::Record retried = reviewer.session.user_data.saves().load().value().record;
    CHECK(retried.purpose == game::Purpose::practice);
    CHECK(retried.log.volleys().size() == 2);
    CHECK_FALSE(retried.log.resigned());
}

TEST_CASE("a game on paper can be reviewed, but not tried again") {
    const game::Game game = game_against(ai::Level::captain, parse_rules("kids"));
    game::Setup paper = game.secret_setup();
    paper.sides.home.fleet.reset();
    Reviewer reviewer{game::Game{paper, game.log()}};
    CHECK_FALSE(reviewer.robot.control("retry").enabled);
    CHECK_FALSE(reviewer.robot.control("placement").enabled);
    reviewer.robot.click("away");
    reviewer.robot.press(ui::Key::home);
    CHECK(reviewer.robot.shows("hunt: looks where a 3-deck ship fits"));
}

TEST_CASE("a game resigned before the first shot opens, and no input upsets it") {
    game::Game game = tiny_game();
    game.apply({Side::home, Ended{Ending::resigned}});
    Reviewer reviewer{game};
    for (const ui::Key key : {ui::Key::right, ui::Key::end, ui::Key::down, ui::letter_key('f')}) {
        reviewer.robot.press(key);
    }
    reviewer.robot.click(review_graph(reviewer.robot).centre());
    CHECK(reviewer.robot.shows("before this side fired"));
}

TEST_CASE("the verdict on a placement opens from the review and goes back to it") {
    Reviewer reviewer;
    Robot& robot = reviewer.robot;
    robot.click("placement");
    CHECK(robot.shows("Admiral is trying"));
    robot.press(ui::Key::escape);
    CHECK(robot.scene() == "review");
}

TEST_CASE("the verdict card shows both means with their noise, and the advice") {
    ui::Session session = new_session();
    const Rules rules = parse_rules("size=5x5 fleet=4");
    const Fleet fleet = parse_fleet("A3-D3", rules);
    Robot robot{session, ui::verdict_card(session, rules, fleet, {})};
    robot.wait();
    const auto verdict = review::judge_placement(rules, fleet, review::trial_games(rules)).finish();
    for (const Estimate& estimate : {verdict.this_fleet, verdict.random_fleet}) {
        CHECK(robot.shows(ui::in_tenths(session.strings(), estimate.mean()) + " ± "));
    }
    CHECK(robot.shows(
        ui::sentence_of(session.strings(), {session, rules.size}, message_of(verdict.advice))));
}

TEST_CASE("every reason has a sentence of its own in each language") {
    ui::Session session = new_session();
    std::set<std::string> sentences;
    for (const char* const language : {"en", "uk"}) {
        session.settings.language = language;
        for (const auto kind : review::kReasonWords.values()) {
            sentences.insert(ui::sentence_of(
                session.strings(), {session, {10, 10}},
                message_of(review::Grounds{
                    .kind = kind, .wounded = at("D4"), .ship = Length{4}, .strike = Strike{}})));
        }
    }
    CHECK(sentences.size() == 2 * review::kReasonWords.words.size());
}

TEST_CASE("likelier cells are shaded more, and blank or impossible ones not at all") {
    review::HeatMap heat;
    heat[at("A1")] = 0.01;
    heat[at("B1")] = 0.2;
    heat[at("C1")] = 0.4;
    heat[at("D1")] = 1;
    ui::Frame frame;
    ui::draw_heat_map(frame, {{5, 5}}, heat, cells("D1"));
    REQUIRE(frame.items.size() == 3);
    const auto shade = [&](std::size_t item) {
        return std::get<ui::Fill>(frame.items[item]).opacity;
    };
    CHECK(shade(0) > 0);
    CHECK(shade(0) < shade(1));
    CHECK(shade(1) < shade(2));
}

TEST_CASE("figures never round a doubt away, and follow the language") {
    CHECK(ui::percent(0) == "0%");
    CHECK(ui::percent(0.001) == "<1%");
    CHECK(ui::percent(0.236) == "24%");
    CHECK(ui::percent(0.999) == ">99%");
    CHECK(ui::percent(1) == "100%");
    const ui::Session session = new_session();
    CHECK(ui::in_tenths(session.translations.in("en"), -0.04) == "0.0");
    CHECK(ui::in_tenths(session.translations.in("uk"), -0.26) == "-0,3");
}

TEST_CASE("a mistake that cost under half a shot is not shown as none") {
    const ui::Session session = new_session();
    const auto line = [&](const review::Shooting& shooting) {
        return ui::waste_line(session.translations.in("en"), shooting);
    };
    CHECK(line({.shots = 9, .waste = 0.3}) == "Shots thrown away: 0");
    CHECK(line({.shots = 9, .waste = 0.3, .costliest = {2}}) == "Shots thrown away: <1");
    CHECK(line({.shots = 9, .waste = 1.6, .costliest = {2}}) == "Shots thrown away: 2");
    CHECK(line({}) == "Shots thrown away: –");
}

}  // namespace seabattle::testing
