#include "ui/menus/list_card.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

class ListCard final : public Scene {
public:
    ListCard(Ambient& ambient, std::string title, std::vector<Choice::Entry> entries)
        : Scene(ambient), title_(std::move(title)), entries_(std::move(entries)) {}

    [[nodiscard]] std::string_view name() const override { return "list"; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        const auto count = static_cast<int>(entries_.size());
        const int most_rows = rows_with(0);
        const int columns = std::max(2, (count + most_rows - 1) / most_rows);
        const bool roomy = count <= columns * rows_with(kGap);
        lay::Nodes buttons;
        for (const Choice::Entry& entry : entries_) {
            buttons.push_back(lay::Node{Control{.id = fmt::format("entry-{}", buttons.size()),
                                                .label = entry.label,
                                                .press =
                                                    [&entry](Effects& effects) {
                                                        effects.close();
                                                        entry.choose(effects);
                                                    }}}
                                  .share()
                                  .height(0, roomy ? lay::kAny : page().target()));
        }
        const lay::Node list = lay::grid(columns, std::move(buttons)).gap(roomy ? kGap : 0);
        const lay::Node card = lay::card(page(), title_, list, {back_button(strings())},
                                         5 + 4.4F * static_cast<float>(columns))
                                   .narrow()
                                   .snug();
        // To one side or the top, so that a short list leaves the board in play in view.
        return page().tall ? card.at(lay::Anchor::middle, lay::Anchor::start)
                           : card.at(page().low() ? lay::Anchor::start : lay::Anchor::end,
                                     lay::Anchor::middle);
    }

private:
    static constexpr float kGap = 0.3F;

    [[nodiscard]] int rows_with(float gap) const {
        constexpr float kAroundList = 7.5F;
        return static_cast<int>((page().box.h - kAroundList) / (page().target() + gap));
    }

    std::string title_;
    std::vector<Choice::Entry> entries_;
};

}  // namespace

ScenePtr list_card(Ambient& ambient, Choice choice) {
    return std::make_unique<ListCard>(ambient, std::move(choice.title), std::move(choice.entries));
}

}  // namespace seabattle::ui
