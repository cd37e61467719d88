#include "ui/board/board_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>

#include "base/text.hpp"
#include "rules/notation.hpp"
#include "rules/rules_notation.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "ui/board/board_control.hpp"
#include "ui/board/impact.hpp"

namespace seabattle::testing {
namespace {

constexpr std::string_view kDrawnRules =
    "size=8x8 fleet=4,3,1 miss=near ships=bent land=D4-E4,H1 mines=2";
constexpr std::string_view kDrawnFleet = "A1+B1+B2+C2 A7+A8+B8 H8 *F2 *D6";
// With a square of no whole number of pixels.
constexpr ui::BoardLayout kDrawnBoard{kLargestBoard, {1.37F, 2.11F}, 0.683F};

/// The owner's view after a wreck, a `near`, a plain miss, a mine and a named deck.
game::BoardView board_in_play(std::string_view ships) {
    const Rules rules = parse_rules(kDrawnRules);
    const Fleet fleet = parse_fleet(ships, rules);
    Observation seen{rules};
    for (const std::string_view name : split("A7 A8 B8 A2 G5 F2", " ")) {
        const Cell cell = parse_cell(name, rules.size);
        seen.record({cell, answer_shot(rules, fleet, seen.hits(), cell)});
    }
    seen.record_naming(parse_cell("B1", rules.size));
    return {seen, fleet};
}

ui::Frame picture_of_board(const game::BoardView& view) {
    ui::Frame frame;
    draw_board(frame, kDrawnBoard, view, {});
    return frame;
}

template <typename Kind>
std::vector<Kind> items_of_kind(const ui::Frame& frame) {
    std::vector<Kind> found;
    for (const ui::Item& item : frame.items) {
        if (const auto* const one = std::get_if<Kind>(&item)) {
            found.push_back(*one);
        }
    }
    return found;
}

/// The names of the sprites over the middle of a cell, back to front, without their takes.
std::string sprites_over(const ui::Frame& frame, std::string_view cell) {
    const ui::Point middle = kDrawnBoard.box(parse_cell(cell, kLargestBoard)).centre();
    std::string names;
    for (const ui::Sprite& sprite : items_of_kind<ui::Sprite>(frame)) {
        if (sprite.box.contains(middle)) {
            names += (names.empty() ? "" : " ") + sprite.name.substr(0, sprite.name.find('-'));
        }
    }
    return names;
}

void check_sprites_exist(const ui::Frame& frame) {
    std::set<std::string> names;
    for (const ui::Sprite& sprite : items_of_kind<ui::Sprite>(frame)) {
        names.insert(sprite.name);
    }
    REQUIRE_FALSE(names.empty());
    for (const std::string& name : names) {
        CAPTURE(name);
        CHECK(std::filesystem::exists(SEABATTLE_SOURCE_DIR "/assets/sprites/" + name + ".svg"));
    }
}

std::vector<Ship> ships_of_every_shape() {
    std::vector<Ship> ships;
    for (int decks = 1; decks <= Length::kMaxDecks; ++decks) {
        const auto forms = static_cast<int>(shapes_of(Length{decks}, Hull::bent).size());
        for (int form = 0; form < forms; ++form) {
            ships.push_back(Ship::of_form({6, 2}, Length{decks}, form));
        }
    }
    return ships;
}

}  // namespace

TEST_CASE("an enemy board is drawn the same wherever its hidden ships and mines are") {
    game::BoardView one = board_in_play(kDrawnFleet);
    game::BoardView another = board_in_play("B1+C1+D1+C2 A7+A8+B8 E8 *F2 *H7");
    CHECK(picture_of_board(one) != picture_of_board(another));
    one.fleet.reset();
    another.fleet.reset();
    const ui::Frame frame = picture_of_board(one);
    CHECK(frame == picture_of_board(another));
    for (const std::string_view hidden : {"C2", "H8", "D6"}) {
        CHECK(sprites_over(frame, hidden).empty());
    }
}

TEST_CASE("land, each answer and a named deck have their own marks on both boards") {
    game::BoardView view = board_in_play(kDrawnFleet);
    const ui::Frame own = picture_of_board(view);
    view.fleet.reset();
    const ui::Frame enemy = picture_of_board(view);
    for (const ui::Frame& frame : {own, enemy}) {
        check_sprites_exist(frame);
        CHECK(sprites_over(frame, "D4") == "land landmark");
        CHECK(sprites_over(frame, "A2") == "near");
        CHECK(sprites_over(frame, "G5") == "miss");
        CHECK(sprites_over(frame, "G6") == "water");
        CHECK(sprites_over(frame, "F2") == "blown");
        CHECK(sprites_over(frame, "B8") == "bow scribble");
    }
    CHECK(sprites_over(own, "D6") == "mine");
    CHECK(sprites_over(own, "B1") == "hull fitting named");
    CHECK(sprites_over(enemy, "B1") == "named");
}

TEST_CASE("a mine in water that is proven free of decks is not dotted over") {
    const game::BoardView view = board_in_play("A1+B1+B2+C2 A7+A8+B8 H8 *F2 *G6");
    CHECK(sprites_over(picture_of_board(view), "G6") == "mine");
}

TEST_CASE("a near fades once a wreck explains it") {
    game::BoardView view = board_in_play(kDrawnFleet);
    const auto last_opacity = [&] {
        return items_of_kind<ui::Sprite>(picture_of_board(view)).back().opacity;
    };
    view.answers.record({parse_cell("H7", kLargestBoard), {Outcome::nearby}});
    CHECK(last_opacity() == 1);
    const Ship boat = parse_ship("H8", kLargestBoard);
    view.answers.record({boat.first(), Answer::sunk(boat)});
    CHECK(last_opacity() < 1);
}

TEST_CASE("every shape of ship has its sprites, even off the board and going down") {
    ui::Frame frame;
    for (const Ship& ship : ships_of_every_shape()) {
        draw_ship(frame, kDrawnBoard, ship);
        draw_ship(frame, kDrawnBoard, Ship::of_form({-1, -1}, ship.length(), ship.form()));
        draw_impact(frame, kDrawnBoard, {ship.first(), Answer::sunk(ship)}, 0.5F);
    }
    check_sprites_exist(frame);
}

TEST_CASE("a wreck of any shape is washed red once on its own cells, and on no others") {
    for (const Ship& ship : ships_of_every_shape()) {
        Observation seen{
            Rules{.size = kLargestBoard, .fleet = {ship.length()}, .hull = Hull::bent}};
        for (const Cell cell : ship.cells()) {
            seen.record({cell, cell == ship.last() ? Answer::sunk(ship) : Answer::hit()});
        }
        const std::vector<ui::Fill> washes = items_of_kind<ui::Fill>(picture_of_board({seen}));
        const auto washed_rightly = [&](Cell cell) {
            const auto over = [&](const ui::Fill& wash) {
                return wash.box.contains(kDrawnBoard.box(cell).centre());
            };
            return std::ranges::count_if(washes, over) == (ship.covers(cell) ? 1 : 0);
        };
        const CellSet around = ship.cells().with_neighbours();
        CAPTURE(to_string(ship));
        CHECK(std::all_of(around.begin(), CellSet::end(), washed_rightly));
    }
}

TEST_CASE("every coast has its sprites") {
    ui::Frame frame;
    for (unsigned pattern = 0; pattern < 1U << 9U; ++pattern) {
        CellSet land;
        for (int bit = 0; bit < 9; ++bit) {
            if (((pattern >> bit) & 1U) != 0) {
                // Twice, for both takes of a tile.
                land |= CellSet{{1 + bit % 3, 1 + bit / 3}, {6 + bit % 3, 1 + bit / 3}};
            }
        }
        draw_land(frame, kDrawnBoard, land);
    }
    check_sprites_exist(frame);
}

TEST_CASE("tiles meet in whole pixels") {
    ui::Frame frame;
    draw_land(frame, kDrawnBoard, CellSet::whole({kLargestBoard.width, 1}));
    const auto pixels = [&](float units) { return std::lround(units * frame.page.unit); };
    const std::vector<ui::Sprite> tiles = items_of_kind<ui::Sprite>(frame);
    for (std::size_t col = 1; col < kLargestBoard.width; ++col) {
        const ui::Box& left = tiles.at(col - 1).box;
        CHECK(pixels(left.x) + pixels(left.w) == pixels(tiles.at(col).box.x));
    }
}

TEST_CASE("a miss, a near, a mine and a hit each have a mark, an impact and a sound") {
    ui::Frame frame;
    std::set<std::string> marks;
    std::set<ui::Sound> sounds;
    for (const Outcome outcome : {Outcome::miss, Outcome::nearby, Outcome::mine, Outcome::hit}) {
        marks.insert(ui::mark_of({outcome}));
        sounds.insert(ui::sound_of({outcome}));
        frame.add(ui::Sprite{ui::mark_of({outcome})});
        for (int step = 0; step <= 16; ++step) {
            draw_impact(frame, kDrawnBoard, {{}, {outcome}}, static_cast<float>(step) / 16);
        }
    }
    CHECK(marks.size() == 4);
    CHECK(sounds.size() == 4);
    check_sprites_exist(frame);
}

TEST_CASE("a screen reader is told of land, near, mines and named decks") {
    game::BoardView view = board_in_play(kDrawnFleet);
    const ui::Session session = new_session();
    const auto words = [&](std::string_view cell) {
        const ui::Control board = ui::board_control("board", "", session, view, {});
        return board.cells.value().describe(parse_cell(cell, kLargestBoard));
    };
    CHECK(words("D6") == "D6, mine");
    CHECK(words("B1") == "B1, battleship, named deck");
    view.fleet.reset();
    CHECK(words("D6") == "D6, unknown");
    CHECK(words("B1") == "B1, named deck");
    CHECK(words("D4") == "D4, land");
    CHECK(words("A2") == "A2, Near");
    CHECK(words("G5") == "G5, Miss, no deck near");
    CHECK(words("F2") == "F2, Mine, gone off");
}

}  // namespace seabattle::testing
