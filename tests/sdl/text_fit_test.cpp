#include "sdl/typesetter.hpp"
#include "support/catch.hpp"
#include "support/layout_check.hpp"
#include "support/offscreen_painter.hpp"
#include "support/tour.hpp"

namespace seabattle::testing {

TEST_CASE("in every scene and language, the layout is sound in every form", "[long]") {
    const sdl::Viewport viewport{GENERATE(sdl::PixelSize{800, 600}, sdl::PixelSize{390, 844},
                                          sdl::PixelSize{360, 640}, sdl::PixelSize{844, 390})};
    LayoutCheck check{viewport};
    const auto visit = [&](const std::string& stop, Robot& robot) {
        CAPTURE(stop, viewport.output().width);
        const std::vector<std::string> faults = check.faults_in(robot);
        CAPTURE(faults);
        CHECK(faults.empty());
    };
    Tour{std::string{GENERATE(from_range(ui::kLanguages)).code}, ui::Theme::paper, viewport.page(),
         visit}
        .run();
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
