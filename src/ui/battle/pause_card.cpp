#include "ui/battle/pause_card.hpp"

#include <utility>

#include "ui/scene/buttons.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

class PauseCard final : public Scene {
public:
    PauseCard(Ambient& ambient, Pause pause) : Scene(ambient), pause_(std::move(pause)) {}

    [[nodiscard]] std::string_view name() const override { return "pause"; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        const Control resume{.id = "resume",
                             .kind = Control::Kind::primary,
                             .label = tr("Resume"),
                             .shortcut = Command::back,
                             .press = &Effects::close};
        const Control leave{
            .id = "leave",
            .label = tr("Back to the menu"),
            .icon = "icon-left",
            .tip = pause_.resign || pause_.unfinished ? tr("The game is saved") : "",
            .press = reporting(MainMenu{})};
        Control help = help_button(ambient());
        help.press = reporting(Help{pause_.rules});
        const lay::Nodes others =
            lay::sharing({settings_button(ambient()), help, end_button(), leave});
        const lay::Node buttons = lay::column(
            {lay::Node{resume}.height(1.7F, lay::kAny), lay::grid(page().low() ? 2 : 1, others)});
        const lay::Node rules = lay::text(description_of(strings(), pause_.rules), kSmall,
                                          Align::centre, Colour::pencil);
        return lay::card(page(), tr("Paused"), lay::column({buttons.pad(0.5F, 0), rules}), {},
                         page().low() ? 22 : 12);
    }

private:
    [[nodiscard]] Question end_question() const {
        if (pause_.loser.empty()) {
            return {tr("Resign?"), tr("The game will count as lost."), tr("Resign"), pause_.resign};
        }
        return {tr("{} resigns?", pause_.loser), tr("{} will win the game.", pause_.winner),
                tr("Resign"), pause_.resign};
    }

    [[nodiscard]] Control end_button() const {
        const Question question = end_question();
        return {.id = "resign",
                .label = pause_.loser.empty() ? question.yes : tr("{} resigns", pause_.loser),
                .icon = "icon-flag",
                .enabled = static_cast<bool>(question.proceed),
                .press = reporting(question)};
    }

    Pause pause_;
};

}  // namespace

ScenePtr pause_card(Ambient& ambient, Pause pause) {
    return std::make_unique<PauseCard>(ambient, std::move(pause));
}

}  // namespace seabattle::ui
