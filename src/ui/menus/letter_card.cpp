#include "ui/menus/letter_card.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/utf8.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

std::string letters_to_pick(const Alphabet& alphabet, bool capitals) {
    return (capitals ? alphabet.capitals : alphabet.small_letters) + alphabet.signs;
}

/// Such as "ABC".
std::string first_letters(const Alphabet& alphabet) {
    std::string letters;
    for (int count = 0; count < 3; ++count) {
        letters +=
            first_character(std::string_view{alphabet.capitals}.substr(letters.size())).bytes;
    }
    return letters;
}

class LetterCard final : public Scene {
public:
    LetterCard(Ambient& ambient, std::function<Control()> field)
        : Scene(ambient),
          field_(std::move(field)),
          language_(strings().language().code),
          capitals_(field_().value.empty()) {}

    [[nodiscard]] std::string_view name() const override { return "letters"; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        const Control field = field_();
        const lay::Node typed = lay::text(field.value + '|', kLabel)
                                    .pad(0.25F, 0.04F)
                                    .height(page().target(), lay::kAny)
                                    .tight()
                                    .over([](Frame& frame, const Box& box) {
                                        frame.add(Fill{box, Colour::wash, 0.3F});
                                    });
        Control done = main_back_button(strings());
        done.kind = Control::Kind::button;
        return lay::card(page(), field.name, lay::column({typed, keys(), tools()}).gap(0.2F),
                         {done}, page().low() ? 39 : 21);
    }

    bool obey(Command command, Effects& effects) override {
        if (command == Command::pause) {
            effects.close();
        }
        return command == Command::pause;
    }

private:
    void type(const std::string& text, Effects& effects) {
        field_().type(text, false, effects);
        capitals_ = text == " ";
    }

    lay::Node keys() {
        const std::string letters = letters_to_pick(alphabet_of(language_), capitals_);
        lay::Nodes keys;
        for (const Character& key : characters(letters)) {
            const std::string letter{key.bytes};
            keys.push_back(lay::Node{
                Control{.id = fmt::format("letter-{}", keys.size()),
                        .kind = Control::Kind::option,
                        .label = letter,
                        .press = [this, letter](Effects& effects) {
                            type(letter, effects);
                        }}}.share());
        }
        // A shorter alphabet takes the same room, so that the tools stay where they are.
        keys.resize(std::max(keys.size(), most_keys()), lay::space().height(page().target()));
        return lay::grid(columns(), std::move(keys)).gap(0);
    }

    lay::Node tools() {
        const std::string next = cycled(ambient().translations.codes(), language_, 1);
        return lay::even_row({Control{.id = "alphabet",
                                      .label = first_letters(alphabet_of(next)),
                                      .name = tr(alphabet_of(next).name),
                                      .press = [this, next](Effects&) { language_ = next; }},
                              Control{.id = "capitals",
                                      .label = hinted("Aa", Command::first_choice),
                                      .name = tr("Capital letters"),
                                      .selected = capitals_,
                                      .shortcut = Command::first_choice,
                                      .press = [this](Effects&) { capitals_ = !capitals_; }},
                              Control{.id = "space",
                                      .label = tr("Space"),
                                      .press = [this](Effects& effects) { type(" ", effects); }},
                              Control{.id = "erase",
                                      .label = hinted("", Command::erase),
                                      .icon = "icon-eraser",
                                      .name = tr("Erase"),
                                      .shortcut = Command::erase,
                                      .press =
                                          [this](Effects& effects) {
                                              field_().obey(Command::erase, effects);
                                          }}})
            .gap(0.2F);
    }

    [[nodiscard]] const Alphabet& alphabet_of(std::string_view code) const {
        return ambient().translations.in(code).language().alphabet;
    }
    [[nodiscard]] std::size_t most_keys() const {
        std::size_t most = 0;
        for (const Strings& each : ambient().translations.all()) {
            const std::string letters = letters_to_pick(each.language().alphabet, true);
            most = std::max(most, characters(letters).size());
        }
        return most;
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

    std::function<Control()> field_;
    /// Whose alphabet is shown.
    std::string language_;
    bool capitals_;
};

}  // namespace

ScenePtr letter_card(Ambient& ambient, std::function<Control()> field) {
    return std::make_unique<LetterCard>(ambient, std::move(field));
}

}  // namespace seabattle::ui
