#include "ui/menus/question.hpp"

#include <memory>
#include <utility>

#include "ui/draw/decor.hpp"

namespace seabattle::ui {
namespace {

constexpr Box kQuestionCard{6.5F, 5.6F, 15, 8.4F};
constexpr Box kAnswers{7.5F, 11.7F, 13, 1.5F};

class QuestionCard final : public Scene {
public:
    QuestionCard(Session& session, Question question)
        : Scene(session), question_(std::move(question)) {}

    [[nodiscard]] std::string_view name() const override { return "question"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        return {
            {.id = "yes",
             .box = kAnswers.column(0, 2, 0.6F),
             .label = question_.yes,
             .press =
                 [this](Effects& effects) {
                     effects.close();
                     question_.proceed(effects);
                 }},
            {.id = "no",
             .box = kAnswers.column(1, 2, 0.6F),
             .kind = Control::Kind::primary,
             .label = tr("Cancel"),
             .shortcut = Command::back,
             .press = &Effects::close},
        };
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, kQuestionCard, question_.title);
        frame.add(
            Text{question_.detail, {kAnswers.x, 8.1F, kAnswers.w, 3.1F}, kLabel, Align::centre});
    }

private:
    Question question_;
};

}  // namespace

ScenePtr question_card(Session& session, Question question) {
    return std::make_unique<QuestionCard>(session, std::move(question));
}

}  // namespace seabattle::ui
