#include "ui/menus/list_card.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "ui/draw/decor.hpp"

namespace seabattle::ui {
namespace {

class ListCard final : public Scene {
public:
    ListCard(Session& session, std::string title, std::vector<Choice::Entry> entries)
        : Scene(session), title_(std::move(title)), entries_(std::move(entries)) {}

    [[nodiscard]] std::string_view name() const override { return "list"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        const Box first_row = card().inset(0.8F, 0).top_part(kPitch - kSpace).moved(0, 2.6F);
        Controls controls;
        for (const Choice::Entry& entry : entries_) {
            const auto index = static_cast<int>(controls.size());
            controls.push_back({.id = fmt::format("entry-{}", index),
                                .box = first_row.row(index / columns(), kSpace)
                                           .column(index % columns(), columns(), kSpace),
                                .label = entry.label,
                                .press = [&entry](Effects& effects) {
                                    effects.close();
                                    entry.choose(effects);
                                }});
        }
        controls.push_back(
            {.id = "cancel",
             .box = Box::around({card().centre().x, card().bottom() - 1.2F}, 5.5F, 1.2F),
             .label = tr("Cancel"),
             .shortcut = Command::back,
             .press = &Effects::close});
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override { draw_card(frame, card(), title_); }

private:
    static constexpr float kPitch = 1.5F;
    static constexpr float kSpace = 0.3F;
    static constexpr int kMostRows = 9;

    [[nodiscard]] int columns() const {
        return std::max(2, (static_cast<int>(entries_.size()) + kMostRows - 1) / kMostRows);
    }

    /// Towards the right, so that a short list leaves the left board in view.
    [[nodiscard]] Box card() const {
        const int rows = (static_cast<int>(entries_.size()) + columns() - 1) / columns();
        const float width = 3.4F + 4.6F * static_cast<float>(columns());
        return Box::around({27.2F - width / 2, page().box.centre().y}, width,
                           5 + kPitch * static_cast<float>(rows));
    }

    std::string title_;
    std::vector<Choice::Entry> entries_;
};

}  // namespace

ScenePtr list_card(Session& session, Choice choice) {
    return std::make_unique<ListCard>(session, std::move(choice.title), std::move(choice.entries));
}

}  // namespace seabattle::ui
