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
    Box grid;
};

InterludeLayout lay_out_interlude(const Page& page, bool with_grid) {
    const Box body = page.parts().body;
    Box rest = Box::around(body.centre(), std::min(body.w, 21.0F), std::min(body.h, 22.0F));
    InterludeLayout layout;
    // A tall page shows the grid in place of the rest.
    layout.grid = body.top_part(body.h - 3).inset(0.5F, 0.9F).moved(0.4F, 0);
    if (with_grid && !page.tall) {
        rest = body;
        layout.grid = rest.cut_left(10, 0.6F).right_part(9.2F);
    }
    // Away from where Start was, so that a double click cannot run through this page.
    layout.ready = Box::around(rest.cut_bottom(2.2F, 0.3F).centre(), page.tall ? 9 : 7,
                               std::max(page.button(), 1.8F));
    layout.picture = Box::around(rest.cut_top(3.4F).centre(), 3.4F, 3.4F);
    layout.title = rest.cut_top(page.tall ? 3.3F : 2);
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
        Control back = in_box(page().parts().back, back_button(session()));
        back.label = tr("Menu");
        back.press = reporting(MainMenu{interlude_.fleet_placed});
        Controls controls{{.id = "ready",
                           .box = lay_out_interlude(page(), interlude_.grid.has_value()).ready,
                           .kind = Control::Kind::primary,
                           .label = tr("Ready"),
                           .press = reporting(Ready{})},
                          back};
        if (interlude_.grid && page().tall) {
            controls.push_back({.id = "grid",
                                .box = page().parts().forward,
                                .label = tr("The grid to draw"),
                                .icon = "icon-pencil",
                                .selected = grid_shown_,
                                .press = [this](Effects&) { grid_shown_ = !grid_shown_; }});
        }
        if (!interlude_.seal.empty()) {
            controls.push_back(seal_button(session(), interlude_.seal));
        }
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const InterludeLayout layout = lay_out_interlude(page(), interlude_.grid.has_value());
        if (const std::optional<BoardSize> size = interlude_.grid;
            size && (grid_shown_ || !page().tall)) {
            draw_grid(frame, BoardLayout::within(layout.grid, *size),
                      Coordinates{session(), *size});
            if (page().tall) {
                return;
            }
        }
        frame.add(Sprite{interlude_.picture, layout.picture});
        frame.add(Text{interlude_.title, layout.title,
                       page().tall || interlude_.grid ? kTallHeading : kHeading, Align::centre});
        frame.add(
            Text{interlude_.text, layout.text, interlude_.grid ? kBody : kLabel, Align::centre});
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
    bool grid_shown_ = false;
};

}  // namespace

ScenePtr interlude_scene(Session& session, Interlude interlude) {
    return std::make_unique<InterludeScene>(session, std::move(interlude));
}

}  // namespace seabattle::ui
