#include "sdl/typesetter.hpp"
#include "support/catch.hpp"
#include "support/easel.hpp"
#include "support/tour.hpp"

namespace seabattle::testing {

TEST_CASE("in every scene and language, each text fits its box and no two controls overlap") {
    const sdl::Viewport smallest{{800, 600}};
    sdl::Typesetter typesetter{std::filesystem::path{kAssets} / "fonts"};
    std::vector<ui::Text> checked;
    const auto check_texts = [&](const Robot& robot) {
        for (const ui::Text& text : robot.drawn<ui::Text>()) {
            if (std::ranges::find(checked, text) == checked.end()) {
                checked.push_back(text);
                CAPTURE(text.text);
                CHECK(typesetter.fits(text, smallest));
            }
        }
    };
    const auto visit = [&](const std::string& stop, Robot& robot) {
        CAPTURE(stop);
        check_texts(robot);
        const ui::Controls controls = robot.stage().controls();
        for (const ui::Control& control : controls) {
            CAPTURE(control.id);
            const SDL_Rect place = smallest.edges(control.box);
            CHECK(std::ranges::count_if(controls, [&](const ui::Control& other) {
                      const SDL_Rect other_place = smallest.edges(other.box);
                      return SDL_HasIntersection(&place, &other_place) == SDL_TRUE;
                  }) == 1);
            if (!control.tip.empty()) {
                robot.stage().handle(ui::PointerMoved{control.box.centre()});
                check_texts(robot);
            }
        }
    };
    Tour{std::string{GENERATE(from_range(ui::kLanguages)).code}, ui::Theme::paper, visit}.run();
}

TEST_CASE("text that is too long for its box is noticed") {
    sdl::Typesetter typesetter{std::filesystem::path{kAssets} / "fonts"};
    const sdl::Viewport viewport{{800, 600}};
    CHECK(typesetter.fits({"Налаштування", {0, 0, 6, 1}}, viewport));
    CHECK_FALSE(typesetter.fits({"Налаштування", {0, 0, 3, 1}}, viewport));
    CHECK_FALSE(typesetter.fits({"three short lines", {0, 0, 1.5F, 1}}, viewport));
    CHECK(typesetter.fits({"/a/path/is/broken/wherever/it/must/be", {0, 0, 4, 4}}, viewport));
}

}  // namespace seabattle::testing
