#include "ui/menus/list_card.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/card_layout.hpp"

namespace seabattle::ui {
namespace {

class ListCard final : public Scene {
public:
    ListCard(Session& session, std::string title, std::vector<Choice::Entry> entries)
        : Scene(session), title_(std::move(title)), entries_(std::move(entries)) {}

    [[nodiscard]] std::string_view name() const override { return "list"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        const Box body = layout().body;
        const Box first_row = body.top_part((body.h + gap()) / rows() - gap());
        Controls controls;
        for (const Choice::Entry& entry : entries_) {
            const auto index = static_cast<int>(controls.size());
            controls.push_back({.id = fmt::format("entry-{}", index),
                                .box = first_row.row(index / columns(), gap())
                                           .column(index % columns(), columns(), gap()),
                                .label = entry.label,
                                .press = [&entry](Effects& effects) {
                                    effects.close();
                                    entry.choose(effects);
                                }});
        }
        controls.push_back(in_box(layout().button(), cancel_button(strings())));
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, layout().card, title_);
    }

private:
    [[nodiscard]] int most_rows() const { return page().low() ? 5 : 9; }

    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
    [[nodiscard]] int columns() const {
        return std::clamp((count() + most_rows() - 1) / most_rows(), 2, page().tall ? 3 : 9);
    }
    [[nodiscard]] float rows() const {
        return std::ceil(static_cast<float>(count()) / static_cast<float>(columns()));
    }
    [[nodiscard]] float gap() const {
        return rows() > static_cast<float>(most_rows()) ? 0.1F : 0.3F;
    }

    /// To one side or the top, so that a short list leaves the board in play in view.
    [[nodiscard]] CardLayout layout() const {
        Box card = CardLayout::centred(page(), 5 + 4.4F * static_cast<float>(columns()),
                                       rows() * (page().button() + gap()) - gap())
                       .card;
        if (page().tall) {
            card.y = page().inner().y + 0.4F;
        } else if (page().low()) {
            card.x = page().with_wings().x + 0.35F;
        } else {
            card.x = page().box.right() - 0.5F - card.w;
        }
        return CardLayout::of(page(), card);
    }

    std::string title_;
    std::vector<Choice::Entry> entries_;
};

}  // namespace

ScenePtr list_card(Session& session, Choice choice) {
    return std::make_unique<ListCard>(session, std::move(choice.title), std::move(choice.entries));
}

}  // namespace seabattle::ui
