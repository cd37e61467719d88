#include "ui/menus/question.hpp"

#include <memory>
#include <utility>

#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/card_layout.hpp"

namespace seabattle::ui {
namespace {

class QuestionCard final : public Scene {
public:
    QuestionCard(Session& session, Question question)
        : Scene(session), question_(std::move(question)) {}

    [[nodiscard]] std::string_view name() const override { return "question"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        if (!question_.proceed) {
            return {done_button(strings(), layout().button())};
        }
        return {
            {.id = "yes",
             .box = layout().button(0, 2),
             .label = question_.yes,
             .press =
                 [this](Effects& effects) {
                     effects.close();
                     question_.proceed(effects);
                 }},
            {.id = "no",
             .box = layout().button(1, 2),
             .kind = Control::Kind::primary,
             .label = question_.decline ? question_.no : tr("Cancel"),
             .shortcut = Command::back,
             .press =
                 [this](Effects& effects) {
                     effects.close();
                     if (question_.decline) {
                         question_.decline(effects);
                     }
                 }},
        };
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, layout().card, question_.title);
        frame.add(Text{question_.detail, layout().body, kLabel, Align::centre});
    }

private:
    [[nodiscard]] CardLayout layout() const { return CardLayout::centred(page(), 15, 3.4F); }

    Question question_;
};

}  // namespace

ScenePtr question_card(Session& session, Question question) {
    return std::make_unique<QuestionCard>(session, std::move(question));
}

}  // namespace seabattle::ui
