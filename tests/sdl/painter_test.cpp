#include <algorithm>
#include <filesystem>

#include "sdl/window.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/offscreen_painter.hpp"
#include "support/robot.hpp"
#include "ui/kit/draw/board_layout.hpp"

namespace seabattle::testing {
namespace {

/// Paints the same frames twice: only what changed, and all of each.
class TwoPainters {
public:
    explicit TwoPainters(sdl::PixelSize size) : thrifty_(size), thorough_(size) {}

    void paint(const ui::Frame& frame) { thrifty_.paint(frame); }
    [[nodiscard]] bool agree_on(const ui::Frame& frame) {
        paint(frame);
        // Another paper makes the next painting a whole one, and keeps the stamps.
        thorough_.paint(
            {.paper = {.palette = frame.paper.palette, .square = frame.paper.square + 9}});
        thorough_.paint(frame);
        const SDL_Rect whole = thrifty_.viewport().whole();
        return thrifty_.pixels(whole) == thorough_.pixels(whole);
    }

private:
    OffscreenPainter thrifty_;
    OffscreenPainter thorough_;
};

ui::Item any_item(Random& random) {
    const auto upto = [&](float most) { return most * static_cast<float>(random.fraction()); };
    const ui::Box box{upto(32) - 4, upto(24) - 4, 0.2F + upto(6), 0.2F + upto(3)};
    switch (random.below(4)) {
        case 0: return ui::Sprite{"aim", box, ui::Colour::red, upto(1), random.below(2) == 0};
        case 1: return ui::Stroke{{box.x, box.y}, {upto(28), box.y + upto(2)}, {}, upto(0.3F)};
        case 2: return ui::Fill{box, ui::Colour::marker, upto(1)};
        default: break;
    }
    // Often too long for its box, as a player's name may be.
    return ui::Text{"Їжакуватий адмірал fires again", box,
                    random.pick(std::array{ui::kSmall, ui::kHeading}),
                    random.pick(std::array{ui::Align::top, ui::Align::centre, ui::Align::right})};
}

bool has_ink(const sdl::Surface& picture) {
    const std::span pixels{static_cast<const Uint32*>(picture->pixels),
                           static_cast<std::size_t>(picture->h * picture->pitch) / sizeof(Uint32)};
    return std::ranges::any_of(pixels,
                               [&](Uint32 pixel) { return (pixel & picture->format->Amask) != 0; });
}

}  // namespace

TEST_CASE("repainting only what changed in a game gives the same pixels as repainting all") {
    ui::Session session = new_session();
    session.settings.theme = GENERATE(ui::Theme::paper, ui::Theme::night);
    Robot robot{session};
    TwoPainters painters{{837, 611}};
    const auto follow = [&] {
        constexpr int kFramesBetweenChecks = 8;
        for (int frame = 0; robot.stage().moving(); ++frame) {
            painters.paint(robot.stage().draw());
            if (frame % kFramesBetweenChecks == 0) {
                REQUIRE(painters.agree_on(robot.stage().draw()));
            }
            robot.stage().advance(ui::Seconds{0.07F});
        }
        REQUIRE(painters.agree_on(robot.stage().draw()));
    };
    for (const char* const id :
         {"settings", "back", "play", "random", "start", "pause", "resume"}) {
        robot.click(id);
        follow();
    }
    for (const Cell cell : {Cell{0, 0}, Cell{4, 5}, Cell{9, 9}}) {
        robot.click(board_of(Side::away).box(cell).centre());
        follow();
    }
}

TEST_CASE("repainting only what changed is exact for any items added, removed or reordered") {
    Random random{Seed{3}};
    TwoPainters painters{sdl::PixelSize{800, 600}};
    ui::Frame frame;
    for (int step = 0; step < 80; ++step) {
        const auto any_place = [&] {
            return frame.items.begin() + random.below(static_cast<int>(frame.items.size()));
        };
        if (frame.items.size() < 12) {
            frame.add(any_item(random));
        } else if (random.below(3) == 0) {
            const auto first = any_place();
            std::iter_swap(first, any_place());
        } else {
            frame.items.erase(any_place());
        }
        CAPTURE(step);
        REQUIRE(painters.agree_on(frame));
    }
}

TEST_CASE("a frame that has not changed is not painted again, unless the textures were lost") {
    OffscreenPainter offscreen{sdl::PixelSize{800, 600}};
    const ui::Frame frame{.items = {ui::Sprite{"aim", {3, 3, 1, 1}}}};
    CHECK(offscreen.paint(frame));
    CHECK_FALSE(offscreen.paint(frame));
    offscreen.painter().forget();
    CHECK(offscreen.paint(frame));
}

TEST_CASE("a picture that is painted in slices is the same picture") {
    OffscreenPainter sliced{sdl::PixelSize{800, 600}};
    OffscreenPainter whole{sdl::PixelSize{800, 600}};
    Random random{Seed{1}};
    ui::Frame frame;
    std::generate_n(std::back_inserter(frame.items), 20, [&] { return any_item(random); });
    whole.paint(frame);

    constexpr sdl::Painter::Deadline kLongPast;
    sliced.painter().paint(frame, sliced.viewport(), kLongPast);
    std::size_t slices = 1;
    for (; sliced.painter().unfinished(); ++slices) {
        sliced.painter().paint_on(kLongPast);
    }
    CHECK(slices > frame.items.size());
    CHECK_FALSE(sliced.paint(frame));
    const SDL_Rect all = whole.viewport().whole();
    CHECK(sliced.pixels(all) == whole.pixels(all));
}

TEST_CASE("every sprite rasterises to a picture of the size asked for, in both themes") {
    const std::filesystem::path folder = std::filesystem::path{kAssets} / "sprites";
    sdl::Sketchbook sketchbook{folder};
    REQUIRE_FALSE(std::filesystem::is_empty(folder));
    for (const auto& file : std::filesystem::directory_iterator{folder}) {
        for (const ui::Theme theme : {ui::Theme::paper, ui::Theme::night}) {
            const ui::Sprite sprite{.name = file.path().stem().string(),
                                    .upright = theme == ui::Theme::night};
            CAPTURE(sprite.name);
            const sdl::Surface picture =
                sketchbook.rasterise(sprite, {64, 48}, {theme == ui::Theme::night});
            CHECK((picture->w == 64 && picture->h == 48));
            CHECK(has_ink(picture));
        }
    }
}

}  // namespace seabattle::testing
