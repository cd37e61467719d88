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

struct InterludeLayout {
    Box picture;
    Box title;
    Box text;
    Box ships;
    Box ready;
};

InterludeLayout lay_out_interlude(const Page& page) {
    const Box body = page.parts().body;
    Box rest = Box::around(body.centre(), std::min(body.w, 21.0F), std::min(body.h, 22.0F));
    InterludeLayout layout;
    // Away from where Start was, so that a double click cannot run through this page.
    layout.ready = Box::around(rest.cut_bottom(2.2F, 0.3F).centre(), page.tall ? 9 : 7, 1.8F);
    layout.picture = Box::around(rest.cut_top(3.4F).centre(), 3.4F, 3.4F);
    layout.title = rest.cut_top(page.tall ? 3.3F : 2.2F);
    layout.ships = rest.cut_bottom(page.tall ? 3 : 2.1F, 0.3F);
    layout.text = rest;
    return layout;
}

class InterludeScene final : public Scene {
public:
    InterludeScene(Session& session, Interlude interlude)
        : Scene(session), interlude_(std::move(interlude)) {}

    [[nodiscard]] std::string_view name() const override { return interlude_.name; }

    Controls controls() override {
        Control back = back_button(session());
        back.label = tr("Menu");
        back.press = reporting(MainMenu{interlude_.fleet_placed});
        Controls controls{{.id = "ready",
                           .box = lay_out_interlude(page()).ready,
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
        const InterludeLayout layout = lay_out_interlude(page());
        frame.add(Sprite{interlude_.picture, layout.picture});
        frame.add(Text{interlude_.title, layout.title, page().tall ? kTallHeading : kHeading,
                       Align::centre});
        frame.add(Text{interlude_.text, layout.text, kLabel, Align::centre});
        const std::vector<Box> places = lay_out_ships(interlude_.ships, layout.ships, 0.85F);
        for (std::size_t index = 0; index < places.size(); ++index) {
            // Each line is centred by the room after its last ship.
            const auto last =
                std::ranges::find(places.rbegin(), places.rend(), places[index].y, &Box::y);
            frame.add(
                ship_sprite(interlude_.ships[index], Heading::across,
                            places[index].moved((layout.ships.right() - last->right()) / 2, 0)));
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
