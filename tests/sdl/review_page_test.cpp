#include "support/catch.hpp"
#include "support/layout_check.hpp"
#include "support/review_games.hpp"
#include "support/robot.hpp"
#include "ui/review/review_scene.hpp"

namespace seabattle::testing {

TEST_CASE("every shot of a review is laid out soundly in small windows, in both languages") {
    const sdl::Viewport viewport{GENERATE(sdl::PixelSize{800, 600}, sdl::PixelSize{390, 844},
                                          sdl::PixelSize{360, 640}, sdl::PixelSize{844, 390})};
    ui::Session session = new_session();
    session.settings.large_text = session.settings.plain_font = GENERATE(false, true);
    const game::Game game = game_against(ai::Level::captain, parse_rules("kids"));
    Robot robot{session,
                ui::review_scene(session, session.user_data.players(),
                                 std::make_shared<ui::Analysis>(session, record_of(game)))};
    robot.stage().resize(viewport.page());
    LayoutCheck check{viewport};
    const std::vector<std::string> at_first = check.faults_in(robot);
    CAPTURE(at_first);
    CHECK(at_first.empty());
    robot.wait();
    for (const char* const language : {"en", "uk"}) {
        session.settings.language = language;
        for (const Side side : kBothSides) {
            robot.press(ui::Key::home);
            for (std::size_t shot = 0; shot < game.seen_by(side).shots().size(); ++shot) {
                const std::vector<std::string> faults = check.faults_in(robot);
                CAPTURE(faults);
                CHECK(faults.empty());
                robot.press(ui::Key::right);
            }
            robot.press(ui::Key::down);
        }
    }
}

}  // namespace seabattle::testing
