#include "tour/tour.hpp"
#include "support/battles.hpp"
#include "support/shell_player.hpp"

namespace seabattle::testing {

Tour::Tour(std::string language, ui::Theme theme, const ui::Page& page, Visitor visitor)
    : visitor_(std::move(visitor)) {
    session_.settings.language = std::move(language);
    session_.settings.theme = theme;
    session_.settings.pace = ui::Pace::instant;
    session_.trial_games = 1;
    session_.platform.start_program = always_starting(shell_player(
        R"("shoot 3") printf 'Traceback (most recent call last):\n  File "/home/oksana/battleship/player.py", line 48, in <module>\n    print("ok", aim(cells), flush=True)\n  File "/home/oksana/battleship/player.py", line 21, in aim\n    return random.choice(cells)\nIndexError: Cannot choose from an empty sequence\n' >&2; exit 1;;)"));
    robot_.stage().resize(page);
}

void Tour::run() {
    menus();
    usual_game();
    academy();
    logbook();
    other_boards();
    drawn_fleet();
    other_modes();
    friends();
    stalling();
    duels();
    full_records();
    lists();
    long_challenge();
    own_program();
    family_battles();
    arsenal();
    notices();
}

void Tour::go(std::initializer_list<std::string_view> buttons) {
    for (const std::string_view id : buttons) {
        robot_.click(id);
        // Starting a game over an unfinished one asks first.
        if (robot_.scene() == "question" && id != "resign" && id != "forget" &&
            id != "remove-player" && id != "heat") {
            visitor_("replace-game", robot_);
            robot_.click("yes");
        }
    }
}

void Tour::stop(const std::string& name) {
    robot_.wait();
    robot_.stage().handle(ui::PointerMoved{{-1, -1}});
    visitor_(name, robot_);
}

void Tour::point_at(ui::Point point, const std::string& name) {
    robot_.wait();
    robot_.stage().handle(ui::PointerMoved{point});
    visitor_(name, robot_);
}

bool Tour::turn_to(std::string_view tab) {
    const bool there = robot_.has(tab);
    if (there) {
        go({tab});
    }
    return there;
}

void Tour::back() {
    robot_.press(ui::Key::escape);
}

void Tour::page(std::string_view button, const std::string& name) {
    go({button});
    stop(name);
    back();
}

void Tour::fight(int volleys) {
    for (robot_.wait(); volleys > 0 && robot_.scene() == "battle"; --volleys) {
        const game::Game game = game_in(session_);
        for (const Cell cell : ai::Computer{}.aim(game.seen_by(game.to_move()), game.shots_due())) {
            robot_.click(enemy_cell(session_, cell));
        }
        if (robot_.has("fire")) {
            robot_.click("fire");
        }
        robot_.wait();
    }
}

}  // namespace seabattle::testing
