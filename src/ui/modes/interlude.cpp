#include "ui/modes/interlude.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "ui/board/board_drawing.hpp"
#include "ui/board/ship_row.hpp"
#include "ui/fair_play/seal_card.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

class InterludeScene final : public Scene {
public:
    InterludeScene(Session& session, Interlude interlude)
        : Scene(session), interlude_(std::move(interlude)) {}

    [[nodiscard]] std::string_view name() const override { return interlude_.name; }

    Controls controls() override {
        Control back = back_button(session());
        back.label = tr("Menu");
        back.press = reporting(MainMenu{interlude_.fleet_placed});
        // Away from where Start was, so that a double click cannot run through this page.
        Controls controls{{.id = "ready",
                           .box = Box::around({14.5F, 16}, 7, 1.8F),
                           .kind = Control::Kind::primary,
                           .label = tr("Ready"),
                           .press = reporting(Ready{})},
                          back};
        if (!interlude_.seal.empty()) {
            controls.push_back(seal_button(session(), interlude_.seal));
        }
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        frame.add(Sprite{interlude_.picture, Box::around({14.5F, 4.2F}, 3.6F, 3.6F)});
        frame.add(Text{interlude_.title, {3, 6, 23, 2.2F}, kHeading, Align::centre});
        frame.add(Text{interlude_.text, {4, 8.2F, 21, 4}, kLabel, Align::centre});
        const std::vector<Box> places =
            lay_out_ships(interlude_.ships, {4, 12.6F, 21, 2.1F}, 0.85F);
        float widest = 0;
        for (const Box& place : places) {
            widest = std::max(widest, place.right());
        }
        for (std::size_t index = 0; index < places.size(); ++index) {
            frame.add(ship_sprite(interlude_.ships[index], Heading::across,
                                  places[index].moved((25 - widest) / 2, 0)));
        }
        if (!interlude_.seal.empty()) {
            draw_seal(frame, strings(), interlude_.seal);
        }
    }

private:
    Interlude interlude_;
};

}  // namespace

ScenePtr interlude_scene(Session& session, Interlude interlude) {
    return std::make_unique<InterludeScene>(session, std::move(interlude));
}

}  // namespace seabattle::ui
