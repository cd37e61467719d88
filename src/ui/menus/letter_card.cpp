#include "ui/menus/letter_card.hpp"

#include <memory>
#include <utility>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/card_layout.hpp"

namespace seabattle::ui {
namespace {

std::string letters_to_pick(bool cyrillic, bool capitals) {
    if (cyrillic) {
        return std::string{capitals ? "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"
                                    : "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"} +
               "0123456789-’";
    }
    const std::string latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-’./:";
    return capitals ? latin : lower_case(latin);
}

class LetterCard final : public Scene {
public:
    LetterCard(Session& session, std::function<Control()> field)
        : Scene(session),
          field_(std::move(field)),
          cyrillic_(strings().language().code == "uk"),
          capitals_(field_().value.empty()) {}

    [[nodiscard]] std::string_view name() const override { return "letters"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        Controls controls;
        const std::string keys = letters_to_pick(cyrillic_, capitals_);
        for (const Character& key : characters(keys)) {
            const auto index = static_cast<int>(controls.size());
            const std::string letter{key.bytes};
            controls.push_back(
                {.id = fmt::format("letter-{}", index),
                 .box = row(1 + index / columns()).column(index % columns(), columns(), gap()),
                 .kind = Control::Kind::option,
                 .label = letter,
                 .press = [this, letter](Effects& effects) { type(letter, effects); }});
        }
        add_tools(controls, row(rows() + 1));
        Control done = in_box(layout().button(), done_button(strings()));
        done.kind = Control::Kind::button;
        controls.push_back(std::move(done));
        return controls;
    }

    bool obey(Command command, Effects& effects) override {
        if (command == Command::pause) {
            effects.close();
        }
        return command == Command::pause;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const Control field = field_();
        draw_card(frame, layout().card, field.name);
        frame.add(Fill{row(0), Colour::wash, 0.3F});
        frame.add(Text{field.value + '|', row(0).inset(0.25F, 0.04F), kLabel});
    }

private:
    void type(const std::string& text, Effects& effects) {
        field_().type(text, false, effects);
        capitals_ = text == " ";
    }

    void add_tools(Controls& controls, const Box& tools) {
        controls.push_back({.id = "alphabet",
                            .box = tools.column(0, 4, 0.2F),
                            .label = cyrillic_ ? "ABC" : "АБВ",
                            .name = cyrillic_ ? tr("Latin letters") : tr("Ukrainian letters"),
                            .press = [this](Effects&) { cyrillic_ = !cyrillic_; }});
        controls.push_back({.id = "capitals",
                            .box = tools.column(1, 4, 0.2F),
                            .label = hinted("Aa", Command::first_choice),
                            .name = tr("Capital letters"),
                            .selected = capitals_,
                            .shortcut = Command::first_choice,
                            .press = [this](Effects&) { capitals_ = !capitals_; }});
        controls.push_back({.id = "space",
                            .box = tools.column(2, 4, 0.2F),
                            .label = tr("Space"),
                            .press = [this](Effects& effects) { type(" ", effects); }});
        controls.push_back(
            {.id = "erase",
             .box = tools.column(3, 4, 0.2F),
             .label = hinted("", Command::erase),
             .icon = "icon-eraser",
             .name = tr("Erase"),
             .shortcut = Command::erase,
             .press = [this](Effects& effects) { field_().obey(Command::erase, effects); }});
    }

    [[nodiscard]] std::string hinted(const std::string& label, Command shortcut) const {
        return with_shortcut(strings(), label, shortcut, Device::gamepad);
    }
    [[nodiscard]] int columns() const {
        if (page().low()) {
            return 15;
        }
        return page().tall ? 7 : 12;
    }
    [[nodiscard]] int rows() const {
        constexpr int kMostLetters = 45;
        return (kMostLetters + columns() - 1) / columns();
    }
    [[nodiscard]] float gap() const { return page().tall ? 0.05F : 0.15F; }
    [[nodiscard]] CardLayout layout() const {
        return CardLayout::centred(page(), page().low() ? 34 : 21,
                                   static_cast<float>(rows() + 2) * (page().button() + 0.2F));
    }
    [[nodiscard]] Box row(int index) const {
        return layout().body.top_part(page().button()).row(index, 0.2F);
    }

    std::function<Control()> field_;
    bool cyrillic_;
    bool capitals_;
};

}  // namespace

ScenePtr letter_card(Session& session, std::function<Control()> field) {
    return std::make_unique<LetterCard>(session, std::move(field));
}

}  // namespace seabattle::ui
