#include "cli/backup_commands.hpp"

#include <fmt/format.h>

#include <ostream>

#include "base/bad_input.hpp"
#include "base/text.hpp"
#include "os/files.hpp"
#include "store/user_data.hpp"

namespace seabattle::cli {
namespace {

class BackupCommand : public Command {
public:
    Status run(const Console& console) final {
        if (!folder_) {
            throw WrongUsage("this system names no folder for data; give --data-dir");
        }
        store::UserData data{folder_};
        std::string report;
        try {
            report = work(data);
        } catch (const BadInput& error) {
            throw BadInput(file_ + ": " + error.what());
        }
        const std::vector<store::Notice> notices = data.take_notices();
        for (const store::Notice& notice : notices) {
            const std::string trouble = notice.path.string() + ": " + notice.cause;
            if (notice.kind == store::Notice::Kind::cannot_write) {
                throw std::runtime_error("cannot write to " + trouble);
            }
            console.err << "seabattle-cli: left out " << printable(trouble) << '\n';
        }
        console.out << report;
        return notices.empty() ? Status::ok : Status::failed;
    }

protected:
    /// Returns what to print.
    virtual std::string work(store::UserData& data) = 0;

    std::vector<Flag> flags(std::string file_help) {
        return {argument("FILE", std::move(file_help), file_),
                option("--data-dir", "DIR", "The game's data folder, if not the usual one", folder_,
                       [](std::string_view text) { return std::filesystem::path{text}; })};
    }

    [[nodiscard]] const std::string& file() const { return file_; }

private:
    std::string file_;
    std::optional<std::filesystem::path> folder_ = store::default_data_folder();
};

class ExportCommand final : public BackupCommand {
public:
    Usage usage() override {
        return {"export", "Write all games, players and settings to one file",
                flags("Where to write; a file that is there is replaced")};
    }

private:
    std::string work(store::UserData& data) override {
        if (!os::stamp_of(data.folder().value())) {
            throw std::runtime_error("there is no data folder " + data.folder().value().string());
        }
        const store::Exported all = data.export_to(file()).finish();
        return fmt::format("Exported to {}\nFinished games: {}\n", printable(file()), all.games);
    }
};

class ImportCommand final : public BackupCommand {
public:
    Usage usage() override {
        return {"import", "Add an export to what is here, losing nothing",
                flags("A file that export or the game wrote")};
    }

private:
    std::string work(store::UserData& data) override {
        // There is nobody to ask, so whoever may be someone else is kept apart.
        const store::Imported taken =
            data.finish_import(data.check_import(file()).finish()).finish();
        std::string report = fmt::format(
            "Finished games: {}\nUnfinished games: {}\nPlayers: {}\nFavourite fleets: {}\n"
            "Games that Admiral remembers: {}\nSettings: {}\n",
            taken.games, taken.unfinished_games, taken.players, taken.favourites,
            taken.remembered_games, taken.settings ? "imported" : "as they were");
        report += taken.progress ? "Progress in lessons or daily fleets: imported\n" : "";
        if (taken.unfinished_games_left_out > 0) {
            report +=
                fmt::format("Unfinished games left out, as their players have others here: {}\n",
                            taken.unfinished_games_left_out);
        }
        if (taken.favourites_left_out > 0) {
            report += fmt::format("Favourite fleets left out, as there is no room: {}\n",
                                  taken.favourites_left_out);
        }
        return report;
    }
};

}  // namespace

std::unique_ptr<Command> export_command() {
    return std::make_unique<ExportCommand>();
}

std::unique_ptr<Command> import_command() {
    return std::make_unique<ImportCommand>();
}

}  // namespace seabattle::cli
