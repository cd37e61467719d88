#include "ui/menus/cell_card.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "ui/board/coordinates.hpp"
#include "ui/kit/layout/text_field.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

struct CellCardLayout {
    Box card;
    Box prompt;
    Box field;
    Box act;
    Box cancel;
};

/// Along the top of the page, which leaves the board in view.
CellCardLayout lay_out_cell_card(const Page& page) {
    Box card = page.card(17, page.button() + 1.6F);
    card.x = page.low() ? page.with_wings().x + 0.3F : card.x;
    card.y = 0.2F;
    Box rest = card.inset(0.3F, 0.25F);
    const Box prompt = rest.cut_top(1, 0.1F);
    const Box field = rest.cut_left(3.2F, page.gap());
    return {card, prompt, field, rest.column(0, 2, page.gap()), rest.column(1, 2, page.gap())};
}

class CellCard final : public Scene {
public:
    CellCard(Session& session, Control board, std::string_view begun)
        : Scene(session), board_(std::move(board)), cells_(board_.cells.value()) {
        field_.set(begun);
    }

    [[nodiscard]] std::string_view name() const override { return "type a cell"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        const CellCardLayout layout = lay_out_cell_card(page());
        const auto follow_typing = [this] {
            if (const std::optional<Cell> cell = typed()) {
                cells_.point(*cell);
            }
        };
        return {field_.control(layout.field, tr("Cell"), follow_typing),
                {.id = "act",
                 .box = layout.act,
                 .kind = Control::Kind::primary,
                 .label = cells_.action,
                 .enabled = typed().has_value(),
                 .press =
                     [this](Effects& effects) {
                         effects.close();
                         cells_.point(typed().value());
                         board_.obey(Command::select, effects);
                     }},
                in_box(layout.cancel, cancel_button(strings()))};
    }

    bool obey(Command command, Effects& effects) override {
        if (command == Command::confirm) {
            effects.play(Sound::refuse);
            effects.announce(prompt());
        }
        return command == Command::confirm;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const CellCardLayout layout = lay_out_cell_card(page());
        frame.add(Fill{layout.card.moved(0.16F, 0.2F), Colour::shadow, 0.3F});
        frame.add(Fill{layout.card, Colour::card});
        frame.outline(layout.card);
        frame.add(Text{prompt(), layout.prompt, kLabel});
        field_.draw(frame, layout.field, "");
    }

private:
    [[nodiscard]] Coordinates coordinates() const { return {session(), cells_.layout.size}; }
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

ScenePtr cell_card(Session& session, Control board, std::string_view begun) {
    return std::make_unique<CellCard>(session, std::move(board), begun);
}

}  // namespace seabattle::ui
