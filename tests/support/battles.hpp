#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "store/saves.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"
#include "ui/battle/battle_scene.hpp"

namespace seabattle::testing {

/// A battle of a person who starts, with the `own` fleet or one on paper if that is empty, against
/// a level with the `enemy` fleet.
inline ui::ScenePtr battle(ui::Session& session, std::string_view rules_text, std::string_view own,
                           std::string_view enemy, ai::Level level = ai::Level::captain) {
    const Rules rules = parse_rules(rules_text);
    const game::Contender person{
        .fleet = own.empty() ? std::nullopt : std::optional{parse_fleet(own, rules.ours())}};
    const game::Contender computer{ai::Computer{level, Seed{9}}, parse_fleet(enemy, rules)};
    return ui::battle_scene(session, session.user_data.players(), session.remarks,
                            session.user_data.saves().table_for(
                                {game::begin_record("", {rules, Side::home, {person, computer}})},
                                session.user_data.saves().load()));
}

/// The game in progress, as the user data has it.
inline game::Game game_in(ui::Session& session) {
    const game::Record record = session.user_data.saves().load().value().record;
    return game::Game{record.setup, record.log};
}

/// The ships that the placement scene draws off its board, which are those of the dock.
inline std::vector<ui::Box> berths_in(const Robot& robot) {
    const ui::Box board = robot.control("board").box;
    std::vector<ui::Box> berths;
    for (const ui::Sprite& sprite : robot.drawn<ui::Sprite>()) {
        if (sprite.name.starts_with("ship-") && !board.contains(sprite.box.centre())) {
            berths.push_back(sprite.box);
        }
    }
    return berths;
}

/// Where a battle has this board before the first shot. The page is a wide one unless it is given.
inline ui::BoardLayout board_of(Side owner, BoardSize size = Rules{}.size,
                                const ui::Page& page = {}) {
    // Finding out takes a battle of its own, and a test asks at every shot.
    static std::vector<std::tuple<Side, ui::Page, ui::BoardLayout>> known;
    for (const auto& [side, on, layout] : known) {
        if (side == owner && on == page && layout.size == size) {
            return layout;
        }
    }
    ui::Session session = new_session();
    session.page = page;
    const std::string rules = fmt::format("size={}x{} fleet=1", size.width, size.height);
    const Robot robot{session, battle(session, rules, "A1", "A1")};
    const ui::Control board = robot.control(owner == Side::home ? "home-board" : "away-board");
    return std::get<ui::BoardLayout>(known.emplace_back(owner, page, board.cells.value().layout));
}

inline ui::Point enemy_cell(ui::Session& session, Cell cell) {
    const game::Game game = game_in(session);
    const Side owner = other(game.level(game.to_move()) ? Side::home : game.to_move());
    // On a phone the board in play is always in the same place.
    const bool phone = session.page.tall || session.page.low();
    return board_of(phone ? Side::away : owner, game.rules().size, session.page).box(cell).centre();
}

/// Fires at cells at random for whichever person is to move, `shots` times or until the battle
/// ends.
inline void fire_at_random(Robot& robot, ui::Session& session, int shots, Seed seed = Seed{1}) {
    Random random{seed};
    for (robot.wait(); shots > 0 && robot.scene() == "battle"; --shots) {
        const game::Game game = game_in(session);
        robot.click(enemy_cell(session, random.pick(game.seen_by(game.to_move()).unmarked())));
        robot.wait();
    }
}

inline constexpr int kToTheEnd = 5'000;

}  // namespace seabattle::testing
