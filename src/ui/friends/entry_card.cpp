#include "ui/friends/entry_card.hpp"

#include <utility>

#include "ui/kit/layout/sheets.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

class EntryCard final : public Scene {
public:
    EntryCard(Ambient& ambient, EntryForm form) : Scene(ambient), form_(std::move(form)) {
        field_.set(form_.text);
    }

    [[nodiscard]] std::string_view name() const override { return form_.name; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] std::string fragment() const override { return reading_.fragment; }
    void catch_up(Effects& /*effects*/) override { read_text_.reset(); }

    lay::Node view() override {
        // Only when the text has changed, since it may search for a fleet, or read the disk.
        if (std::exchange(read_text_, field_.text()) != field_.text()) {
            reading_ = form_.read(field_.text());
        }
        const Colour unusable = reading_.wrong ? Colour::red : Colour::pencil;
        const lay::Node remark =
            lay::text(reading_.remark, kBody, Align::centre,
                      reading_.take && !reading_.wrong ? Colour::green : unusable);
        const Control accept{.id = "accept",
                             .kind = Control::Kind::primary,
                             .label = reading_.button.empty() ? form_.button : reading_.button,
                             .enabled = static_cast<bool>(reading_.take),
                             .press = reading_.take};
        if (form_.fixed) {
            return lay::card(page(), form_.title,
                             lay::text(reading_.remark, kBody, Align::centre).height(3, lay::kAny),
                             reading_.take ? lay::Nodes{back_button(strings()), accept}
                                           : lay::Nodes{main_back_button(strings())},
                             20);
        }
        // There is room for a usual remark, so that the buttons stay where they are.
        const lay::Node body =
            lay::column({field_.node(form_.hint, form_.hint).height(1.7F, lay::kAny),
                         remark.tight().grow()})
                .height(page().tall ? 7.7F : 5.6F, lay::kAny)
                .grow(0);
        return lay::card(page(), form_.title, body,
                         {paste_button(strings(), field_), back_button(strings()), accept}, 23);
    }

private:
    /// The link of a duel on the largest board.
    static constexpr std::size_t kLongestText = 1200;

    EntryForm form_;
    TextField field_{kLongestText, form_.extract};
    std::optional<std::string> read_text_;
    EntryReading reading_;
};

}  // namespace

ScenePtr entry_card(Ambient& ambient, EntryForm form) {
    return std::make_unique<EntryCard>(ambient, std::move(form));
}

}  // namespace seabattle::ui
