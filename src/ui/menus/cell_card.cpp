#include "ui/menus/cell_card.hpp"

#include <memory>
#include <utility>

#include "ui/board/coordinates.hpp"
#include "ui/kit/layout/text_field.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

/// Unlike other cards, it does not shade the page.
void draw_slip(Frame& frame, const Box& box) {
    frame.add(Fill{box.moved(0.16F, 0.2F), Colour::shadow, 0.3F});
    frame.add(Fill{box, Colour::card});
    frame.outline(box);
}

class CellCard final : public Scene {
public:
    CellCard(Ambient& ambient, Control board, std::string_view begun)
        : Scene(ambient), board_(std::move(board)), cells_(board_.cells.value()) {
        field_.set(begun);
    }

    [[nodiscard]] std::string_view name() const override { return "type a cell"; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        const auto follow_typing = [this] {
            if (const std::optional<Cell> cell = typed()) {
                cells_.point(*cell);
            }
        };
        const Control act{.id = "act",
                          .kind = Control::Kind::primary,
                          .label = cells_.action,
                          .enabled = typed().has_value(),
                          .press = [this](Effects& effects) {
                              effects.close();
                              cells_.point(typed().value());
                              board_.obey(Command::select, effects);
                          }};
        const lay::Node entry =
            lay::row({field_.node(tr("Cell"), "", follow_typing).width(3.2F, lay::kAny),
                      lay::Node{act}.share(), lay::Node{back_button(strings())}.share()});
        // Along the top of the page, which leaves the board in view.
        const lay::Node slip =
            lay::column({lay::text(prompt(), kLabel).height(1, lay::kAny).tight(), entry})
                .gap(0.1F)
                .pad(0.3F, 0.25F)
                .width(0, 17)
                .snug()
                .at(page().low() ? lay::Anchor::start : lay::Anchor::middle, lay::Anchor::start)
                .over(draw_slip);
        return lay::stack({slip}).pad(0.3F, 0.2F);
    }

    bool obey(Command command, Effects& effects) override {
        if (command == Command::confirm) {
            effects.play(Sound::refuse);
            effects.announce(prompt());
        }
        return command == Command::confirm;
    }

private:
    [[nodiscard]] Coordinates coordinates() const { return {ambient(), cells_.layout.size}; }
    [[nodiscard]] std::optional<Cell> typed() const { return coordinates().find(field_.text()); }
    [[nodiscard]] std::string prompt() const {
        const BoardSize size = cells_.layout.size;
        const std::optional<Cell> cell = typed();
        return cell ? cells_.describe(*cell)
                    : tr("Type a cell, from {} to {}", coordinates().name({}),
                         coordinates().name({size.width - 1, size.height - 1}));
    }

    static constexpr std::size_t kLongestName = 5;

    Control board_;
    BoardCells cells_;
    TextField field_{kLongestName};
};

}  // namespace

ScenePtr cell_card(Ambient& ambient, Control board, std::string_view begun) {
    return std::make_unique<CellCard>(ambient, std::move(board), begun);
}

}  // namespace seabattle::ui
