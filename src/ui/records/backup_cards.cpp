#include "ui/records/backup_cards.hpp"

#include <memory>
#include <utility>

#include "base/text.hpp"
#include "os/task.hpp"
#include "store/formats.hpp"
#include "ui/kit/layout/icon.hpp"
#include "ui/review/progress_bar.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/career_words.hpp"
#include "ui/text/glyphs.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

std::string report_of(const Strings& strings, const store::Imported& taken) {
    std::string lines;
    const auto add = [&](int count, const std::string& line) {
        lines += count > 0 ? line + '\n' : "";
    };
    add(taken.games, strings.tr("Finished games: {}", taken.games));
    add(taken.unfinished_games, strings.tr("Unfinished games: {}", taken.unfinished_games));
    add(taken.players, strings.tr("New players: {}", taken.players));
    add(taken.favourites, strings.tr("Favourite fleets: {}", taken.favourites));
    add(taken.remembered_games,
        strings.tr("Games that Admiral remembers: {}", taken.remembered_games));
    add(taken.progress ? 1 : 0, strings.tr("Progress in lessons or daily fleets"));
    add(taken.settings ? 1 : 0, strings.tr("Your settings"));
    lines = lines.empty() ? strings.tr("There was nothing new to add.") + '\n'
                          : strings.tr("Added to what was here:") + '\n' + lines;
    add(taken.unfinished_games_left_out,
        strings.tr("Unfinished games left out: {}. Finish those that are here, then import again.",
                   taken.unfinished_games_left_out));
    add(taken.favourites_left_out,
        strings.tr("Favourite fleets with no room: {}", taken.favourites_left_out));
    return std::string{trimmed(lines)};
}

/// A bar while there is work, and then a message.
class BackupCard : public Scene {
public:
    BackupCard(Ambient& ambient, std::string title, std::string message = {})
        : Scene(ambient), title_(std::move(title)), message_(std::move(message)) {}

    [[nodiscard]] std::string_view name() const override { return "backup"; }
    [[nodiscard]] bool is_card() const override { return true; }
    [[nodiscard]] bool moving() const override { return message_.empty(); }

    lay::Node view() override {
        const lay::Node body = moving() ? progress_bar({}, done()).pad(1, 0)
                                        : lay::text(message_, kLabel, Align::centre);
        return lay::card(page(), title_, body.height(3, lay::kAny), buttons(), 18);
    }

protected:
    [[nodiscard]] virtual lay::Nodes buttons() const {
        Control button = moving() ? back_button(strings()) : main_back_button(strings());
        button.press = reporting(way_out());
        return {button};
    }
    [[nodiscard]] virtual SceneOutcome way_out() const { return Close{}; }
    [[nodiscard]] virtual float done() const { return 0; }
    void show(std::string message) { message_ = std::move(message); }

private:
    std::string title_;
    std::string message_;
};

class ExportCard final : public BackupCard {
public:
    ExportCard(Ambient& ambient, store::UserData& data, const std::filesystem::path& file)
        : BackupCard(ambient, ambient.strings().tr("Export")),
          file_(file),
          task_(data.export_to(file), os::Scheduling::slices) {}

    void tick(Effects& effects) override {
        try {
            if (const std::optional<store::Exported> all = task_.poll()) {
                saved_ = true;
                effects.download(file_);
                show(confirmation(all->games));
            }
        } catch (const store::BadExport& error) {
            show(description_of(strings(), error));
        }
    }

private:
    [[nodiscard]] lay::Nodes buttons() const override {
        if (!saved_ || !ambient().platform.can_share) {
            return BackupCard::buttons();
        }
        return {Control{.id = "share", .label = tr("Share"), .press = &Effects::share},
                main_back_button(strings())};
    }
    [[nodiscard]] float done() const override { return task_.done(); }

    [[nodiscard]] std::string confirmation(int games) const {
        const std::string name = drawable_name(file_.filename().string());
        const std::string count = tr("Finished games: {}", games) + '\n';
        if (!ambient().platform.page_address) {
            return count + tr("Everything is saved in {}", name);
        }
        // A page is not told whether its download was taken.
        return count + tr("Look for {} among your downloads.", name) + '\n' +
               (ambient().platform.can_share
                    ? tr("If it is not there, use “Share”.")
                    : tr("If it is not there, this browser saves no files, as inside some "
                         "messengers. Your games are still here."));
    }

    std::filesystem::path file_;
    os::Task<store::Exported> task_;
    bool saved_ = false;
};

class ImportCard final : public BackupCard {
public:
    ImportCard(Ambient& ambient, store::UserData& data, const std::filesystem::path& file)
        : BackupCard(ambient, ambient.strings().tr("Import")),
          data_(data),
          checking_(data.check_import(file), os::Scheduling::slices) {}

    [[nodiscard]] std::string_view name() const override {
        return asking() ? "who is who" : "backup";
    }
    [[nodiscard]] bool moving() const override { return !asking() && BackupCard::moving(); }

    lay::Node view() override { return asking() ? question() : BackupCard::view(); }

    void tick(Effects& /*effects*/) override {
        try {
            if (!plan_) {
                plan_ = checking_.poll();
                suggest_answer();
            } else if (!merging_) {
                plan_->nameless = shown_name(strings(), career::Profile{});
                merging_.emplace(data_.finish_import(*plan_), os::Scheduling::slices);
            } else if (const std::optional<store::Imported> taken = merging_->poll()) {
                show(report_of(strings(), *taken));
            }
        } catch (const store::NewerVersion&) {
            show(tr("A newer release wrote this file. Update the game, then import it again."));
        } catch (const store::BadExport& error) {
            show(description_of(strings(), error) +
                 (plan_ ? "" : '\n' + tr("Nothing was changed.")));
        }
    }

private:
    [[nodiscard]] bool asking() const {
        return plan_ && !plan_->strangers.empty() && !plan_->candidates.empty();
    }

    lay::Node question() {
        const store::ImportPlan::Person& stranger = plan_.value().strangers.front();
        const lay::Node person = lay::row(
            {lay::icon(portrait_of(stranger.profile), 2.2F),
             lay::column({lay::text(shown_name(strings(), stranger.profile), kSubheading).tight(),
                          lay::text(tr("Games in the file: {}", stranger.games), kSmall,
                                    Align::left, Colour::pencil)})
                 .gap(0)
                 .widen()});
        const lay::Node advice =
            lay::stack({lay::text(tr("Their games will join this player’s logbook, for good."),
                                  kBody, Align::centre)
                            .hidden(answer() == nullptr),
                        lay::text(tr("If they already play on this device, choose them below."),
                                  kBody, Align::centre)
                            .hidden(answer() != nullptr)});
        const auto choices = static_cast<int>(plan_.value().candidates.size()) + 1;
        const Control who{.id = "who",
                          .kind = Control::Kind::choice,
                          .name = tr("Who is this?"),
                          .value = answer() != nullptr ? shown_name(strings(), answer()->profile)
                                                       : tr("Someone new"),
                          .step = [this, choices](int delta) {
                              choice_ = (choice_ + delta + choices) % choices;
                          }};
        const Control next{.id = "next",
                           .kind = Control::Kind::primary,
                           .label = tr("Go on"),
                           .press = [this](Effects& effects) {
                               effects.move_on();
                               take_answer();
                           }};
        return lay::card(page(), tr("Who is this?"), lay::column({person, advice, who}),
                         {back_button(strings()), next}, 16);
    }

    /// Null for someone new.
    [[nodiscard]] const store::ImportPlan::Person* answer() const {
        return choice_ == 0 ? nullptr
                            : &plan_.value().candidates.at(static_cast<std::size_t>(choice_ - 1));
    }
    void take_answer() {
        store::ImportPlan& plan = plan_.value();
        if (answer() != nullptr) {
            plan.keys[plan.strangers.front().key] = answer()->key;
            plan.candidates.erase(plan.candidates.begin() + (choice_ - 1));
        }
        plan.strangers.erase(plan.strangers.begin());
        suggest_answer();
    }
    /// Whoever here has the same name, or else someone new.
    void suggest_answer() {
        choice_ = 0;
        for (int index = 0; asking() && index < std::ssize(plan_->candidates); ++index) {
            const std::string& name =
                plan_->candidates[static_cast<std::size_t>(index)].profile.called;
            if (!name.empty() && same_name(name, plan_->strangers.front().profile.called)) {
                choice_ = index + 1;
            }
        }
    }

    /// The pages under this card may show what is no longer so.
    [[nodiscard]] SceneOutcome way_out() const override { return MainMenu{}; }
    [[nodiscard]] float done() const override {
        return (checking_.done() + (merging_ ? merging_->done() : 0)) / 2;
    }

    store::UserData& data_;
    os::Task<store::ImportPlan> checking_;
    std::optional<store::ImportPlan> plan_;
    int choice_ = 0;
    std::optional<os::Task<store::Imported>> merging_;
};

}  // namespace

std::string description_of(const Strings& strings, const store::BadExport& error) {
    using Cause = store::BadExport::Cause;
    switch (error.cause) {
        case Cause::unreadable: return strings.tr("The system would not open this file.");
        case Cause::unwritable:
            return strings.tr("The file could not be saved. The disk may be full or read-only.");
        case Cause::too_large:
            return strings.tr("This is too much for an export, which holds up to {} MB.",
                              store::kMaxExportBytes / 1'000'000);
        case Cause::other_format: return strings.tr("This file is not an export from this game.");
        case Cause::not_utf8: return strings.tr("This file is in UTF-16. Save it as UTF-8.");
        case Cause::cut_short:
            return strings.tr("This file is cut short. Copy it or export it again.");
        case Cause::damaged: break;
    }
    return strings.tr("This file is damaged at line {}. Copy it or export it again.", error.line);
}

ScenePtr export_card(Ambient& ambient, store::UserData& data, const std::filesystem::path& file) {
    return std::make_unique<ExportCard>(ambient, data, file);
}

ScenePtr import_card(Ambient& ambient, store::UserData& data, const std::filesystem::path& file) {
    return std::make_unique<ImportCard>(ambient, data, file);
}

ScenePtr import_later_card(Ambient& ambient) {
    const Strings& strings = ambient.strings();
    return std::make_unique<BackupCard>(
        ambient, strings.tr("Import"),
        strings.tr("To import a file, first go back to the main menu."));
}

}  // namespace seabattle::ui
