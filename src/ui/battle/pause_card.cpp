#include "ui/battle/pause_card.hpp"

#include <utility>

#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

class PauseCard final : public Scene {
public:
    PauseCard(Session& session, Pause pause) : Scene(session), pause_(std::move(pause)) {}

    [[nodiscard]] std::string_view name() const override { return "pause"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        Box column = card().inset(1.5F, 2.6F);
        const auto next = [&] { return column.cut_top(page().button(), page().gap()); };
        return {{.id = "resume",
                 .box = column.cut_top(std::max(page().button(), 1.7F), page().gap()),
                 .kind = Control::Kind::primary,
                 .label = tr("Resume"),
                 .shortcut = Command::back,
                 .press = &Effects::close},
                in_box(next(), settings_button(session())),
                in_box(next(), help_button(session())),
                end_button(next()),
                {.id = "leave",
                 .box = next(),
                 .label = pause_.resign || pause_.abandon ? tr("Save and leave") : tr("Main menu"),
                 .icon = "icon-door",
                 .press = reporting(MainMenu{})}};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, card(), tr("Paused"));
        frame.add(Text{description_of(strings(), pause_.rules),
                       card().inset(0.7F, 0.4F).bottom_part(page().low() ? 2.5F : 3.5F), kSmall,
                       Align::centre, Colour::pencil});
    }

private:
    [[nodiscard]] Question end_question() const {
        if (pause_.abandon) {
            return {tr("End the game?"),
                    tr("It will be recorded as abandoned. To go on another time, choose “Save and "
                       "leave”."),
                    tr("End the game"), pause_.abandon};
        }
        if (pause_.loser.empty()) {
            return {tr("Resign?"), tr("The game will count as lost."), tr("Resign"), pause_.resign};
        }
        return {tr("{} resigns?", pause_.loser), tr("{} will win the game.", pause_.winner),
                tr("Resign"), pause_.resign};
    }

    [[nodiscard]] Control end_button(const Box& box) const {
        const Question question = end_question();
        return {.id = pause_.abandon ? "abandon" : "resign",
                .box = box,
                .label = pause_.loser.empty() ? question.yes : tr("{} resigns", pause_.loser),
                .icon = "icon-flag",
                .enabled = static_cast<bool>(question.proceed),
                .press = reporting(question)};
    }

    [[nodiscard]] Box card() const {
        return page().card(page().low() ? 20 : 12, 8.6F + 4 * (page().button() + page().gap()));
    }

    Pause pause_;
};

}  // namespace

ScenePtr pause_card(Session& session, Pause pause) {
    return std::make_unique<PauseCard>(session, std::move(pause));
}

}  // namespace seabattle::ui
