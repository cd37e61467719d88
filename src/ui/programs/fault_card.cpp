#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "ui/kit/layout/sheets.hpp"
#include "ui/programs/program_cards.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/glyphs.hpp"

namespace seabattle::ui {
namespace {

using Fault = seats::ProgramFault;

/// Each is valid text, whatever bytes came.
std::vector<std::string> printable_lines(std::string text) {
    std::ranges::replace(text, '\t', ' ');
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, "\r\n")) {
        lines.push_back(printable(line));
    }
    return lines;
}

class FaultCard final : public Scene {
public:
    FaultCard(Ambient& ambient, ProgramFailed failure)
        : Scene(ambient), failure_(std::move(failure)) {}

    [[nodiscard]] std::string_view name() const override { return "program fault"; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        const std::size_t line = page().tall ? 34 : 70;
        lay::Nodes rows;
        for (const auto& [label, words] : facts()) {
            rows.push_back(lay::row({lay::text(label, kSmall, Align::right, Colour::pencil)
                                         .width(page().tall ? 3.8F : 4.6F),
                                     lay::text(start_of(words, line * 3 / 2), kSmall).share()}));
        }
        rows.push_back(lay::text(
            errors_.empty() ? tr("Its error output is empty.") : tr("The end of its error output:"),
            kSmall, Align::left, Colour::pencil));
        rows.push_back(
            lay::text(last_errors(line, page().low() ? 3 : 6), kSmall, Align::left, Colour::red));
        rows.push_back(lay::when(
            failure_.in_game,
            lay::text(tr("The game is saved, and can go on from here."), kSmall, Align::centre)));
        const auto closing = [](const Action& then) {
            return [&then](Effects& effects) {
                effects.close();
                if (then) {
                    then(effects);
                }
            };
        };
        return lay::card(page(), title(), lay::column(std::move(rows)).gap(0.15F),
                         {copy_button(strings(), whole_report(), copied_),
                          Control{.id = "give-up",
                                  .label = tr("Back"),
                                  .icon = "icon-left",
                                  .shortcut = Command::back,
                                  .press = closing(failure_.give_up)},
                          Control{.id = "retry",
                                  .kind = Control::Kind::primary,
                                  .label = tr("Try again"),
                                  .press = closing(failure_.retry)}},
                         25);
    }

private:
    [[nodiscard]] std::string title() const {
        switch (failure_.fault.kind) {
            case Fault::Kind::crashed: return tr("The program has stopped");
            case Fault::Kind::hung: return tr("The program does not answer");
            case Fault::Kind::refused: return tr("The program has refused");
            case Fault::Kind::nonsense: break;
        }
        return tr("The program’s answer will not do");
    }

    [[nodiscard]] std::vector<std::pair<std::string, std::string>> facts() const {
        const Fault& fault = failure_.fault;
        std::vector<std::pair<std::string, std::string>> rows{
            {tr("Command"), printable(failure_.command)},
            {tr("It was asked"), fault.request},
            {tr("It answered"), fault.reply.empty() ? tr("nothing") : printable(fault.reply)}};
        if (fault.kind == Fault::Kind::hung) {
            rows.emplace_back(tr("Cause"), tr("It has {} s for a line. Does it flush its output?",
                                              seats::kPatienceOfWindow.count()));
        } else if (constexpr int kNotFound = 127; fault.status == kNotFound) {
            rows.emplace_back(tr("Cause"),
                              tr("No such command. For a program in this folder, begin with ./"));
        } else if (fault.status) {
            rows.emplace_back(tr("Cause"), tr("it exited with status {}", *fault.status));
        } else if (fault.kind != Fault::Kind::refused) {
            rows.emplace_back(tr("Cause"), printable(fault.cause));
        }
        return rows;
    }

    /// As many as fill about so many rows of this many characters.
    [[nodiscard]] std::string last_errors(std::size_t width, std::size_t rows) const {
        std::string text;
        for (auto line = errors_.rbegin(); line != errors_.rend() && rows > 0; ++line) {
            text = fmt::format("{}{}{}", ending_of(*line, rows * width), text.empty() ? "" : "\n",
                               text);
            rows -= std::min(rows, characters(*line).size() / width + 1);
        }
        return text;
    }

    [[nodiscard]] std::string whole_report() const {
        std::string report = title() + '\n';
        for (const auto& [label, words] : facts()) {
            report += fmt::format("{}: {}\n", label, words);
        }
        for (const std::string& line : errors_) {
            report += line + '\n';
        }
        return report;
    }

    ProgramFailed failure_;
    std::vector<std::string> errors_ = printable_lines(failure_.fault.errors);
    bool copied_ = false;
};

}  // namespace

ScenePtr fault_card(Ambient& ambient, ProgramFailed failure) {
    return std::make_unique<FaultCard>(ambient, std::move(failure));
}

}  // namespace seabattle::ui
