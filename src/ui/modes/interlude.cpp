#include "ui/modes/interlude.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/utf8.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/board/board_node.hpp"
#include "ui/board/ship_row.hpp"
#include "ui/fair_play/seal_card.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

void draw_ships_centred(Frame& frame, const Box& box, const std::vector<Length>& ships) {
    const std::vector<Box> places = lay_out_ships(ships, box, 0.85F);
    for (std::size_t index = 0; index < places.size(); ++index) {
        // Each line is centred by the room after its last ship.
        const auto last =
            std::ranges::find(places.rbegin(), places.rend(), places[index].y, &Box::y);
        frame.add(ship_sprite(ships[index], Heading::across,
                              places[index].moved((box.right() - last->right()) / 2, 0)));
    }
}

class InterludeScene final : public Scene {
public:
    InterludeScene(Ambient& ambient, Interlude interlude)
        : Scene(ambient), interlude_(std::move(interlude)) {}

    [[nodiscard]] std::string_view name() const override { return interlude_.name; }

    lay::Node view() override {
        Control back = back_button(strings());
        back.press = reporting(MainMenu{interlude_.fleet_placed});
        const Control show_grid{.id = "grid",
                                .label = tr("The grid to draw"),
                                .icon = "icon-pencil",
                                .selected = grid_shown_,
                                .press = [this](Effects&) { grid_shown_ = !grid_shown_; }};
        const lay::Node header =
            lay::row({lay::space().widen(), seal_badge(ambient(), interlude_.seal)})
                .height(page().target(), lay::kAny);
        return lay::titled_page(
            page(), header, body().pad(0, 0, 0, 0.4F),
            lay::footer(page(), back, lay::when(interlude_.grid && page().tall, show_grid)));
    }

private:
    [[nodiscard]] lay::Node body() const {
        // Away from where Start was, so that a double click cannot run through this page.
        const lay::Node ready = lay::Node{Control{.id = "ready",
                                                  .kind = Control::Kind::primary,
                                                  .label = tr("Ready"),
                                                  .press = reporting(Ready{})}}
                                    .size(page().tall ? 9 : 7, 1.8F);
        if (page().tall) {
            // The grid takes the place of the words.
            const lay::Node sheet =
                lay::column(
                    {lay::text(tr("The grid to draw"), kSubheading, Align::centre).tight(), grid()})
                    .centred();
            return lay::column(
                       {lay::stack({words().hidden(grid_shown_), sheet.hidden(!grid_shown_)}),
                        ready})
                .height(0, 22);
        }
        return lay::row({grid().width(10.2F), lay::column({words(), ready}).width(0, 21).widen()})
            .gap(0.6F)
            .centred();
    }

    [[nodiscard]] lay::Node words() const {
        // Several special rules at once make a long text.
        const Lettering beside_grid = characters(interlude_.text).size() > 350 ? kSmall : kBody;
        const Lettering lettering = interlude_.grid ? beside_grid : kLabel;
        const lay::Node ships = lay::canvas([this](Frame& frame, const Box& box) {
            draw_ships_centred(frame, box, interlude_.ships);
        });
        return lay::column({lay::picture(interlude_.picture).height(2, 3.4F).grow(),
                            lay::text(interlude_.title,
                                      page().tall || interlude_.grid ? kTallHeading : kHeading,
                                      Align::centre)
                                .tight(),
                            lay::text(interlude_.text, lettering, Align::centre).grow(),
                            ships.height(1.5F, page().tall ? 3 : 2.1F).grow()})
            .gap(0.2F);
    }

    [[nodiscard]] lay::Node grid() const {
        const auto land = [this](Frame& frame, const BoardLayout& layout) {
            draw_land(frame, layout, interlude_.land);
        };
        return interlude_.grid
                   ? board_node(ambient(), {.size = *interlude_.grid, .contents = land}).snug()
                   : lay::Node{};
    }

    Interlude interlude_;
    bool grid_shown_ = false;
};

}  // namespace

ScenePtr interlude_scene(Ambient& ambient, Interlude interlude) {
    return std::make_unique<InterludeScene>(ambient, std::move(interlude));
}

}  // namespace seabattle::ui
