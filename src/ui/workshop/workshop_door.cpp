#include "ui/workshop/workshop_door.hpp"

#include "ui/kit/layout/sheets.hpp"
#include "ui/kit/widgets/tab_button.hpp"
#include "ui/outcomes/outcome.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/level_picker.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

class WorkshopDoor final : public Scene {
public:
    WorkshopDoor(Ambient& ambient, career::NextGame& next_game)
        : Scene(ambient), next_game_(next_game), rival_(next_game.level) {}

    [[nodiscard]] std::string_view name() const override { return "workshop door"; }

    lay::Node view() override {
        const lay::Nodes targets =
            lay::sharing({tab("random", tr("A random fleet"), Target::random),
                          tab("own", tr("My own fleet"), Target::own),
                          tab("rival", tr("Another level"), Target::rival)});
        const Control rival{.id = "rival-level",
                            .kind = Control::Kind::choice,
                            .label = tr("Opponent"),
                            .value = name_of(strings(), rival_),
                            .step = [this](int delta) {
                                rival_ = cycled(ai::kLevelWords.values(), rival_, delta);
                            }};
        const lay::Node body =
            lay::column({level_picker(ambient(), level_)
                             .height(0, page().tall || page().low() ? 10 : 6)
                             .grow(page().low() ? 0 : 1),
                         lay::text(tr("Its target"), kSubheading, Align::centre, Colour::red),
                         lay::grid(page().tall ? 1 : 3, targets),
                         lay::Node{rival}.width(0, 13).hidden(target_ != Target::rival)})
                .width(0, 22)
                .centred();
        const std::optional<ChosenProgram>& program = ambient().program;
        const Control start{
            .id = "start",
            .kind = Control::Kind::primary,
            .label = tr("Show"),
            .press = reporting(Demonstrate{
                .rules = next_game_.rules,
                .level = program && program->selected ? std::nullopt : std::optional{level_},
                .rival = target_ == Target::rival ? std::optional{rival_} : std::nullopt,
                .by_hand = target_ == Target::own})};
        return lay::titled_page(page(), lay::title(page(), tr("Workshop")), body,
                                lay::footer(page(), back_button(strings()), start,
                                            rules_button(ambient(), next_game_.rules)));
    }

private:
    enum class Target : std::uint8_t { random, own, rival };

    Control tab(const char* id, const std::string& label, Target target) {
        return tab_button(id, label, target_, target);
    }

    career::NextGame& next_game_;
    ai::Level level_ = ai::Level::captain;
    Target target_ = Target::random;
    ai::Level rival_;
};

}  // namespace

ScenePtr workshop_door(Ambient& ambient, career::NextGame& next_game) {
    return std::make_unique<WorkshopDoor>(ambient, next_game);
}

}  // namespace seabattle::ui
