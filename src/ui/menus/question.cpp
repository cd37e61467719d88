#include "ui/menus/question.hpp"

#include <memory>
#include <utility>

#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

class QuestionCard final : public Scene {
public:
    QuestionCard(Ambient& ambient, Question question)
        : Scene(ambient), question_(std::move(question)) {}

    [[nodiscard]] std::string_view name() const override { return "question"; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        return lay::card(page(), question_.title,
                         lay::text(question_.detail, kLabel, Align::centre).height(3, lay::kAny),
                         question_.proceed ? answers() : lay::Nodes{main_back_button(strings())});
    }

private:
    lay::Nodes answers() {
        return {Control{.id = "yes",
                        .label = question_.yes,
                        .press =
                            [this](Effects& effects) {
                                effects.close();
                                question_.proceed(effects);
                            }},
                Control{.id = "no",
                        .kind = Control::Kind::primary,
                        .label = question_.decline ? question_.no : tr("Back"),
                        .icon = question_.decline ? "" : "icon-left",
                        .shortcut = Command::back,
                        .press = [this](Effects& effects) {
                            effects.close();
                            if (question_.decline) {
                                question_.decline(effects);
                            }
                        }}};
    }

    Question question_;
};

}  // namespace

ScenePtr question_card(Ambient& ambient, Question question) {
    return std::make_unique<QuestionCard>(ambient, std::move(question));
}

}  // namespace seabattle::ui
