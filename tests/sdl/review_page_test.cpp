#include <set>

#include "sdl/typesetter.hpp"
#include "support/catch.hpp"
#include "support/review_games.hpp"
#include "support/robot.hpp"
#include "ui/review/review_scene.hpp"

namespace seabattle::testing {

TEST_CASE("every word of a review fits its box in the smallest window, in both languages") {
    ui::Session session = new_session();
    const play::Game game = game_against(ai::Level::captain, parse_rules("kids"));
    Robot robot{session, ui::review_scene(session, record_of(game))};
    robot.wait();
    sdl::Typesetter typesetter{SEABATTLE_SOURCE_DIR "/assets/fonts"};
    std::set<std::string> checked;
    const auto check_page = [&] {
        for (const ui::Text& text : robot.drawn<ui::Text>()) {
            if (checked.insert(text.text).second) {
                CAPTURE(text.text);
                CHECK(typesetter.fits(text, sdl::Viewport{{800, 600}}));
            }
        }
    };
    for (const char* const language : {"en", "uk"}) {
        session.settings.language = language;
        for (const Side side : kBothSides) {
            robot.press(ui::Key::home);
            for (std::size_t shot = 0; shot < game.seen_by(side).shots().size(); ++shot) {
                check_page();
                robot.press(ui::Key::right);
            }
            robot.press(ui::Key::down);
        }
    }
}

}  // namespace seabattle::testing
