#include "ui/modes/interlude.hpp"

#include <memory>
#include <utility>

#include "ui/flow.hpp"

namespace seabattle::ui {
namespace {

class InterludeScene final : public Scene {
public:
    InterludeScene(Session& session, Interlude interlude)
        : Scene(session), interlude_(std::move(interlude)) {}

    [[nodiscard]] std::string_view name() const override { return interlude_.name; }

    Controls controls() override {
        Control back = back_button(strings());
        back.label = tr("Menu");
        back.press = [this](Effects& effects) { effects.go(main_menu(session())); };
        // Away from where Start was, so that a double click cannot run through this page.
        return {{.id = "ready",
                 .box = Box::around({14.5F, 14.6F}, 7, 1.8F),
                 .kind = Control::Kind::primary,
                 .label = tr("Ready"),
                 .press = interlude_.proceed},
                back};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        frame.add(Sprite{interlude_.picture, Box::around({14.5F, 3.8F}, 4.6F, 4.6F)});
        frame.add(Text{interlude_.title, {3, 6.4F, 23, 2.2F}, kHeading, Align::centre});
        frame.add(Text{interlude_.text, {5, 8.6F, 19, 4.6F}, kLabel, Align::centre});
        frame.add(
            Text{interlude_.footnote, {3, 16, 23, 1.7F}, kSmall, Align::centre, Colour::pencil});
    }

private:
    Interlude interlude_;
};

}  // namespace

ScenePtr interlude_scene(Session& session, Interlude interlude) {
    return std::make_unique<InterludeScene>(session, std::move(interlude));
}

}  // namespace seabattle::ui
