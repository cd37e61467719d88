#include <array>
#include <cmath>
#include <set>

#include "support/catch.hpp"
#include "support/layout_check.hpp"
#include "tour/tour.hpp"

namespace seabattle::testing {
namespace {

/// Red, green and blue, from 0 to 1.
using Shade = std::array<double, 3>;

Shade shade_of(ui::Colour colour, ui::Palette palette) {
    const auto rgb = static_cast<std::uint32_t>(ui::rgb_of(colour, palette));
    return {(rgb >> 16U) / 255.0, (rgb >> 8U & 255U) / 255.0, (rgb & 255U) / 255.0};
}

/// As WCAG 2 defines it.
double contrast_between(const Shade& one, const Shade& other) {
    const auto luminance = [](const Shade& shade) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(shade[0]) + 0.7152 * linear(shade[1]) + 0.0722 * linear(shade[2]);
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// The lowest contrast of a text to the patches under its middle, and that text.
std::pair<double, std::string> faintest_text(const ui::Frame& frame, ui::Palette palette) {
    std::pair<double, std::string> faintest{21, ""};
    std::vector<ui::Fill> patches;
    for (const ui::Item& item : frame.items) {
        const auto* const sprite = std::get_if<ui::Sprite>(&item);
        if (const auto* const fill = std::get_if<ui::Fill>(&item)) {
            if (std::min(fill->box.w, fill->box.h) > 0.2F) {
                patches.push_back(*fill);
            }
        } else if (sprite != nullptr && sprite->name == "highlight") {
            patches.push_back({sprite->box, sprite->colour, sprite->opacity});
        } else if (const auto* const text = std::get_if<ui::Text>(&item)) {
            Shade ground = shade_of(ui::Colour::paper, palette);
            for (const ui::Fill& patch : patches) {
                const double share = patch.box.contains(text->box.centre()) ? patch.opacity : 0;
                std::ranges::transform(
                    ground, shade_of(patch.colour, palette), ground.begin(),
                    [&](double under, double over) { return std::lerp(under, over, share); });
            }
            faintest = std::min(
                faintest, {contrast_between(shade_of(text->colour, palette), ground), text->text});
        }
    }
    return faintest;
}

void check_contrast(const ui::Frame& frame) {
    REQUIRE(frame.paper.palette.high_contrast);
    for (const ui::Theme theme : {ui::Theme::paper, ui::Theme::night}) {
        const auto [contrast, text] = faintest_text(frame, {theme == ui::Theme::night, true});
        CAPTURE(text, theme);
        CHECK(contrast >= 7);
    }
}

/// Goes once round with the right shoulder button.
void check_gamepad_reach(Robot& robot) {
    std::set<std::string> wanted;
    for (const ui::Control& control : robot.stage().controls()) {
        if (control.enabled && (control.press || control.step || control.obey)) {
            wanted.insert(control.id);
        }
    }
    std::set<std::string> reached;
    for (std::size_t left = wanted.size(); left > 0; --left) {
        robot.press(ui::PadButton::right_shoulder);
        const ui::Control* const focus = robot.stage().panel().focus();
        reached.insert(focus == nullptr ? "" : focus->id);
    }
    CHECK(reached == wanted);
}

void check_narration(const ui::Narration& narration) {
    CHECK_FALSE(narration.title.empty());
    for (const ui::Narration::Element& element : narration.controls) {
        CAPTURE(element.id);
        CHECK_FALSE(element.words.empty());
    }
    for (const std::string& line : narration.texts) {
        CAPTURE(line);
        CHECK((!line.starts_with("A, B") && !line.starts_with("А, Б")));
    }
}

}  // namespace

TEST_CASE("with every aid on, each scene fits, stands out, is narrated and yields to a gamepad",
          "[long]") {
    const sdl::Viewport viewport{GENERATE(sdl::PixelSize{360, 640}, sdl::PixelSize{800, 600})};
    LayoutCheck check{viewport};
    const auto visit = [&](const std::string& stop, Robot& robot) {
        CAPTURE(stop, viewport.output().width);
        if (stop == "review") {
            robot.click("figures");
        }
        check_contrast(robot.stage().draw());
        check_narration(robot.stage().narration());
        const std::vector<std::string> faults = check.faults_in(robot);
        CAPTURE(faults);
        CHECK(faults.empty());
        check_gamepad_reach(robot);
    };
    Tour tour{"uk", ui::Theme::paper, viewport.page(), visit};
    tour.settings().large_text = tour.settings().plain_font = tour.settings().high_contrast = true;
    tour.run();
}

TEST_CASE("the measure of contrast agrees with known values") {
    CHECK(std::abs(contrast_between({0, 0, 0}, {1, 1, 1}) - 21) < 1e-9);
    const ui::Frame frame{
        .items = {ui::Fill{{0, 0, 9, 9}, ui::Colour::ink}, ui::Text{"a", {1, 1, 2, 2}}}};
    CHECK(faintest_text(frame, {}).first == 1);
}

TEST_CASE("each aid to seeing repaints the page at once") {
    ui::Session session = new_session();
    Robot robot{session};
    OffscreenPainter offscreen{{800, 600}};
    robot.click("settings");
    robot.click("sight");
    const auto picture = [&] {
        offscreen.paint(robot.stage().draw());
        return offscreen.pixels(offscreen.viewport().edges(robot.control("game").box));
    };
    const Pixels usual = picture();
    for (const char* const aid : {"large-text", "plain-font", "high-contrast"}) {
        CAPTURE(aid);
        robot.click(aid);
        CHECK((picture() != usual));
        robot.click(aid);
        CHECK((picture() == usual));
    }
}

TEST_CASE("text grows where it has room: by choice, and to 13 points on a phone on its side") {
    sdl::Typesetter typesetter{std::filesystem::path{kAssets} / "fonts"};
    const ui::Text roomy{"Налаштування", {0, 0, 9, 1}, ui::kSmall};
    const sdl::Viewport phone{{2532, 1170}, 3};
    CHECK(phone.page().low());
    CHECK(typesetter.size_of(roomy, phone) == 39);
    const sdl::Viewport desktop{{2532, 1170}};
    CHECK_FALSE(desktop.page().low());
    CHECK(typesetter.size_of(roomy, desktop) == 31);
    typesetter.use({.large = true});
    CHECK(typesetter.size_of(roomy, desktop) == 42);
    CHECK(typesetter.fits({"Налаштування", {0, 0, 4, 1}, ui::kSmall}, desktop));
}

}  // namespace seabattle::testing
