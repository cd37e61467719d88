#include "base/text.hpp"
#include "ui/friends/entry_card.hpp"
#include "ui/programs/program_cards.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

std::string remark_on_command(const Strings& strings, const RunProgram& run, bool empty) {
    const auto* const game = std::get_if<game::Record>(&run.errand);
    if (empty) {
        return game != nullptr
                   ? strings.tr("A game does not carry its command. Type the one that starts {}.",
                                program_name(strings, game->program().name))
                   : strings.tr(
                         "Type the command that starts your program, as you would in a terminal. "
                         "The manual’s page “Your own program” tells how to write one.");
    }
    return strings.tr(
        "This command will run on this computer, and can do all that you can. Start only a program "
        "that you trust.");
}

}  // namespace

ScenePtr command_card(Ambient& ambient, const RunProgram& run) {
    const Strings& strings = ambient.strings();
    const auto read = [&strings, run](const std::string& text) {
        const RunProgram agreed{run.errand, std::string{trimmed(text)}, true};
        EntryReading reading{remark_on_command(strings, run, agreed.command.empty())};
        if (!agreed.command.empty()) {
            reading.wrong = true;
            reading.take = [agreed](Effects& effects) {
                effects.close();
                effects.report(agreed);
            };
        }
        return reading;
    };
    return entry_card(ambient, {"command", strings.tr("Your own program"), strings.tr("Command"),
                                strings.tr("Run"), run.command, read});
}

}  // namespace seabattle::ui
