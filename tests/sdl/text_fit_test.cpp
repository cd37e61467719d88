#include "sdl/typesetter.hpp"
#include "support/catch.hpp"
#include "support/layout_check.hpp"
#include "support/offscreen_painter.hpp"
#include "tour/tour.hpp"
#include "ui/kit/draw/measure.hpp"

namespace seabattle::testing {
namespace {

/// The text on the screen that holds one of the lines, and that line.
std::pair<ui::Text, std::string> text_with_any(const Robot& robot,
                                               const std::vector<std::string>& lines) {
    for (const ui::Text& text : robot.drawn<ui::Text>()) {
        for (const std::string& line : lines) {
            if (text.text.find(line) != std::string::npos) {
                return {text, line};
            }
        }
    }
    throw std::logic_error("no remark in " + robot.scene());
}

}  // namespace

TEST_CASE("the layout is sound in every scene, form, language and size of text", "[long]") {
    const sdl::Viewport viewport{GENERATE(sdl::PixelSize{800, 600}, sdl::PixelSize{390, 844},
                                          sdl::PixelSize{360, 640}, sdl::PixelSize{844, 390})};
    LayoutCheck usual{viewport};
    LayoutCheck enlarged{viewport};
    ui::Settings* settings = nullptr;
    const auto visit = [&](const std::string& stop, Robot& robot) {
        for (const bool large : {true, false}) {
            settings->large_text = large;
            robot.stage().handle(ui::PointerMoved{});
            const std::vector<std::string> faults = (large ? enlarged : usual).faults_in(robot);
            CAPTURE(stop, viewport.output().width, large, faults);
            CHECK(faults.empty());
        }
    };
    Tour tour{GENERATE(from_range(new_session().translations.codes())), ui::Theme::paper,
              viewport.page(), visit};
    settings = &tour.settings();
    tour.run();
}

TEST_CASE("every remark fits where the first greeting and the last word are written") {
    const sdl::Viewport viewport{GENERATE(sdl::PixelSize{800, 600}, sdl::PixelSize{390, 844},
                                          sdl::PixelSize{360, 640}, sdl::PixelSize{844, 390})};
    sdl::Typesetter typesetter{std::filesystem::path{kAssets} / "fonts"};
    ui::Session session = new_session();
    session.page = viewport.page();
    session.settings.language = GENERATE(from_range(new_session().translations.codes()));
    Robot robot{session, battle(session, "classic", kSomeFleet, kSomeFleet)};
    const auto lines_for = [&](ui::Occasion occasion) {
        std::vector<std::string> lines;
        for (const ai::Level level : ai::kLevelWords.values()) {
            for (std::size_t turn = 0; turn < ui::kLinesAnOccasion; ++turn) {
                lines.push_back(words_of(session.strings(), ui::Remark{level, occasion, turn}));
            }
        }
        return lines;
    };
    // Writes the lines of each occasion in place of the one that is on the screen.
    const auto check_in_place_of = [&](ui::Occasion shown, std::size_t first, std::size_t end) {
        const auto [text, line] = text_with_any(robot, lines_for(shown));
        for (std::size_t occasion = first; occasion < end; ++occasion) {
            for (const std::string& other : lines_for(static_cast<ui::Occasion>(occasion))) {
                ui::Text changed = text;
                changed.text.replace(text.text.find(line), line.size(), other);
                CAPTURE(changed.text, viewport.output().width);
                CHECK(typesetter.fits(changed, viewport));
            }
        }
    };
    const bool aids = GENERATE(false, true);
    typesetter.use({.large = aids, .plain = aids});
    const auto last_words = static_cast<std::size_t>(ui::Occasion::victory);
    check_in_place_of(ui::Occasion::greeting, 0, last_words);
    for (const char* const id : {"pause", "resign", "yes"}) {
        robot.click(id);
    }
    check_in_place_of(ui::Occasion::victory, last_words, ui::kOccasions);
}

TEST_CASE("texts that touch, and a target that is too small, are noticed") {
    class Crammed final : public ui::Scene {
    public:
        using Scene::Scene;

        [[nodiscard]] std::string_view name() const override { return "crammed"; }
        ui::lay::Node view() override {
            const auto tiny = [](const ui::Box& box) {
                return ui::Control{.id = "tiny", .box = box.top_part(1), .name = "Tiny"};
            };
            return ui::lay::column(
                       {ui::lay::stack({ui::lay::text("One"), ui::lay::text("Another")}),
                        ui::lay::space().acting(tiny)})
                .pad(2);
        }
    };
    const sdl::Viewport viewport{{390, 844}};
    ui::Session session = new_session();
    session.page = viewport.page();
    Robot robot{session, std::make_unique<Crammed>(session)};
    CHECK(LayoutCheck{viewport}.faults_in(robot) ==
          std::vector<std::string>{"\"One\" runs into Another", "\"tiny\" is under 44 pixels"});
}

TEST_CASE("the table of letters' widths keeps up with the fonts") {
    sdl::Typesetter typesetter{std::filesystem::path{kAssets} / "fonts"};
    const sdl::Viewport viewport{{1280, 800}};
    const ui::Typography typography{.plain = GENERATE(false, true)};
    const ui::Lettering lettering = GENERATE(ui::kSmall, ui::kHeading);
    const std::string line =
        GENERATE("Жебракують філософи при ґанку", "Quick wafting zephyrs, 1 234!", "Щ");
    typesetter.use(typography);
    const int size = ui::sizes_of(lettering, typography, viewport.page()).wanted;
    const int drawn =
        typesetter.set({line, {0, 0, 100, 5}, lettering}, viewport, {0, 0, 0, 255}).surface->w;
    const int estimate = ui::estimated_width(line, lettering.face, typography, size);
    CHECK(estimate >= drawn);
    CHECK(estimate <= drawn + drawn / 10 + size / 2);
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
