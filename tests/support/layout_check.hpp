#pragma once

#include <map>
#include <string>
#include <vector>

#include "sdl/typesetter.hpp"
#include "support/offscreen_painter.hpp"
#include "support/robot.hpp"

namespace seabattle::testing {

/// What every scene owes a player in a window of one size.
class LayoutCheck {
public:
    explicit LayoutCheck(const sdl::Viewport& viewport) : viewport_(viewport) {}

    /// A text that it has met before is not reported again.
    std::vector<std::string> faults_in(Robot& robot) {
        typesetter_.use(robot.stage().draw().typography);

        check_texts(robot);
        check_gaps(robot);
        const ui::Controls controls = robot.stage().controls();
        for (const ui::Control& control : controls) {
            check_control(control, controls);
            if (!control.tip.empty()) {
                robot.stage().handle(ui::PointerMoved{control.box.centre()});
                check_texts(robot);
            }
        }
        return std::exchange(faults_, {});
    }

private:
    [[nodiscard]] bool on_phone() const { return viewport_.output() == sdl::PixelSize{390, 844}; }
    [[nodiscard]] bool on_page(const ui::Box& box) const {
        const ui::Box page = viewport_.page().with_wings().inset(-0.01F);
        return page.contains({box.x, box.y}) && page.contains({box.right(), box.bottom()});
    }
    void require(bool holds, const std::string& subject, std::string_view fault) {
        if (!holds) {
            faults_.push_back(fmt::format("\"{}\" {}", subject, fault));
        }
    }

    void check_texts(const Robot& robot) {
        for (const ui::Text& text : robot.drawn<ui::Text>()) {
            if (!text.text.empty() && std::ranges::count(checked_[text.text], text) == 0) {
                checked_[text.text].push_back(text);
                require(typesetter_.fits(text, viewport_), text.text, "does not fit its box");
                require(on_page(text.box), text.text, "leaves the page");
                require(!on_phone() || typesetter_.size_of(text, viewport_) >= 13, text.text,
                        "is under 13 pixels");
            }
        }
    }

    /// Where its letters are, with half of the gap that a reader needs on every side.
    SDL_Rect reach_of(const ui::Text& text) {
        const auto [first, last] = reaches_.equal_range(text.text);
        const auto known = std::find_if(
            first, last, [&](const auto& entry) { return entry.second.first == text; });
        return (known != last ? known
                              : reaches_.emplace(text.text, std::pair{text, measured_reach(text)}))
            ->second.second;
    }

    SDL_Rect measured_reach(const ui::Text& text) {
        const sdl::Typesetter::Block block = typesetter_.set(text, viewport_, {0, 0, 0, 255});
        const SDL_Rect box = viewport_.edges(text.box);
        const int size = typesetter_.size_of(text, viewport_);
        const int gap = size / 5;
        return {box.x + block.offset.x - gap, box.y + block.offset.y + size / 5,
                block.surface->w + 2 * gap, std::max(block.surface->h - 2 * size / 5, 1)};
    }

    /// No two texts of the top scene touch, those on its controls included.
    void check_gaps(Robot& robot) {
        ui::Frame frame = robot.stage().draw();
        frame.items.clear();
        robot.stage().scene().draw(frame, {});
        for (const ui::Control& control : robot.stage().controls()) {
            ui::draw_control(frame, control, {});
        }
        std::vector<std::pair<ui::Text, SDL_Rect>> earlier;
        for (const ui::Item& item : frame.items) {
            const auto* const text = std::get_if<ui::Text>(&item);
            // A board's labels and figures stand in squares of their own.
            if (text == nullptr || !text->spoken || text->text.empty() || text->text == "|") {
                continue;
            }
            const SDL_Rect reach = reach_of(*text);
            for (const auto& [other, others_reach] : earlier) {
                require(SDL_HasIntersection(&reach, &others_reach) == SDL_FALSE, other.text,
                        "runs into " + text->text);
            }
            earlier.emplace_back(*text, reach);
        }
    }

    void check_control(const ui::Control& control, const ui::Controls& all) {
        const SDL_Rect place = viewport_.edges(control.box);
        const auto overlaps = [&](const ui::Control& other) {
            const SDL_Rect other_place = viewport_.edges(other.box);
            return SDL_HasIntersection(&place, &other_place) == SDL_TRUE;
        };
        require(std::ranges::count_if(all, overlaps) == 1, control.id, "overlaps another control");
        require(on_page(control.box), control.id, "leaves the page");
        require(!on_phone() || !(control.name + control.label + control.tip).empty(), control.id,
                "has no words");
        require(std::min(place.w, place.h) >= 44, control.id, "is under 44 pixels");
        if (control.cells) {
            const ui::BoardLayout& layout = control.cells->layout;
            require(!control.cells->describe({}).empty(), control.id, "has no words for a cell");
            require(!on_phone() || !control.obey || layout.size != Rules{}.size ||
                        viewport_.pixels(layout.square) >= 32,
                    control.id, "has cells under 32 pixels");
        }
    }

    sdl::Viewport viewport_;
    sdl::Typesetter typesetter_{std::filesystem::path{kAssets} / "fonts"};
    std::map<std::string, std::vector<ui::Text>> checked_;
    std::multimap<std::string, std::pair<ui::Text, SDL_Rect>> reaches_;
    std::vector<std::string> faults_;
};

}  // namespace seabattle::testing
