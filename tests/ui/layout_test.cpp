#include "ui/kit/layout/layout.hpp"

#include <algorithm>

#include "support/catch.hpp"
#include "ui/kit/layout/sheets.hpp"

namespace seabattle::ui::lay {
namespace {

Node block_named(const char* name) {
    return space().named(name);
}

/// In a room of this size, at the top left of a wide page.
Layout laid_in(float width, float height, const Node& node, Typography typography = {}) {
    return lay_out(stack({node}).size(width, height).at(Anchor::start, Anchor::start), Page{},
                   typography);
}

bool is_at(const Layout& layout, const char* name, const Box& wanted) {
    const Box box = layout.place(name);
    UNSCOPED_INFO(name << ": " << box.x << ", " << box.y << ", " << box.w << " by " << box.h);
    return std::max({std::abs(box.x - wanted.x), std::abs(box.y - wanted.y),
                     std::abs(box.w - wanted.w), std::abs(box.h - wanted.h)}) < 0.01F;
}

}  // namespace

TEST_CASE("what widens shares the rest of a row equally, unless it wants more or may not") {
    const Layout layout =
        laid_in(20, 2,
                row({block_named("fixed").width(2), block_named("a").widen(),
                     block_named("greedy").width(7, kAny).widen(),
                     block_named("capped").width(0, 1).widen(), block_named("b").widen()})
                    .gap(1));
    CHECK(is_at(layout, "fixed", {0, 0, 2, 2}));
    CHECK(is_at(layout, "a", {3, 0, 3, 2}));
    CHECK(is_at(layout, "greedy", {7, 0, 7, 2}));
    CHECK(is_at(layout, "capped", {15, 0, 1, 2}));
    CHECK(is_at(layout, "b", {17, 0, 3, 2}));
}

TEST_CASE("a grid's columns line up, and nothing leaves a cell empty") {
    const Layout layout = laid_in(
        20, 10,
        grid(2, {block_named("a").size(2, 1), {}, space().size(5, 1), block_named("b").size(3, 1)})
            .gap(1));
    CHECK(is_at(layout, "a", {1.5F, 0, 2, 1}));
    CHECK(is_at(layout, "b", {6, 2, 3, 1}));
}

TEST_CASE("tiles wrap into rows that are evenly full") {
    Nodes six(5, space().width(3, kAny).height(1));
    six.push_back(block_named("last").width(3, kAny).height(1));
    CHECK(is_at(laid_in(18, 5, tiles(six).gap(0)), "last", {15, 0, 3, 1}));
    CHECK(is_at(laid_in(15, 5, tiles(six).gap(0)), "last", {10, 1, 5, 1}));
}

TEST_CASE("a spare node goes before anything else is squeezed") {
    const Node screen =
        column({block_named("spare").height(4).spare(), block_named("kept").height(3)}).gap(1);
    CHECK(is_at(laid_in(5, 8, screen), "kept", {0, 5, 5, 3}));
    CHECK(is_at(laid_in(5, 7, screen), "kept", {0, 0, 5, 3}));
    CHECK(laid_in(5, 7, screen).place("spare") == Box{});
}

TEST_CASE("a picture keeps its shape") {
    CHECK(is_at(laid_in(10, 2, picture("title", 2).named("p")), "p", {3, 0, 4, 2}));
    CHECK(
        is_at(laid_in(4, 10, column({picture("title", 2).named("p").grow()})), "p", {0, 0, 4, 2}));
}

TEST_CASE("text takes more height when it is narrower or larger") {
    const Node screen =
        column({text("A few words, which have to be wrapped", kBody).named("text")});
    const float line = laid_in(25, 20, screen).place("text").h;
    CHECK(laid_in(7, 20, screen).place("text").h == Approx(2 * line));
    CHECK(laid_in(25, 20, screen, {.large = true}).place("text").h > 1.2F * line);
}

TEST_CASE("a hidden node keeps its room, and has no picture and no controls") {
    const Layout layout =
        laid_in(10, 10,
                column({column({text("a"), Control{.id = "b"}}).height(3).hidden(),
                        block_named("after").height(1)})
                    .gap(0));
    CHECK(is_at(layout, "after", {0, 3, 10, 1}));
    CHECK(layout.controls.empty());
    CHECK(layout.drawings.empty());
}

TEST_CASE("a control is no smaller than a finger, whatever it is told") {
    const auto [width, height] =
        GENERATE(std::pair{360, 640}, std::pair{844, 390}, std::pair{800, 600});
    const Page page = Page::for_window(width, height);
    const Box box = lay_out(Node{Control{.id = "tiny"}}.size(0.5F, 0.5F), page, {}).place("tiny");
    CHECK(std::min(box.w, box.h) * page.unit >= 44);
}

}  // namespace seabattle::ui::lay
