#include "store/commands.hpp"

#include <algorithm>
#include <vector>

#include "store/folder.hpp"
#include "store/json.hpp"
#include "store/layout.hpp"

namespace seabattle::store {
namespace {

constexpr Format kCommandsFormat{"seabattle-commands", 1};
constexpr std::size_t kMostCommands = 100;

struct ChosenCommand {
    std::string command;
    std::string game;
};

/// Newest first.
FileKind<std::vector<ChosenCommand>> commands_kind() {
    return {Notice::Subject::folder, [](std::string_view text) {
                const Json document = parse_document(text, kCommandsFormat);
                std::vector<ChosenCommand> chosen;
                for (const Field& item : Field{document}["commands"].items(kMostCommands)) {
                    chosen.push_back({item["command"].text(), item["game"].text()});
                }
                return chosen;
            }};
}

std::vector<ChosenCommand> commands_in(Folder& folder) {
    return folder.load(kCommandsFile, commands_kind()).value_or(std::vector<ChosenCommand>{});
}

}  // namespace

std::string Commands::latest() {
    const std::vector<ChosenCommand> chosen = commands_in(*folder_);
    return chosen.empty() ? "" : chosen.front().command;
}

std::string Commands::of_game(const std::string& id) {
    const std::vector<ChosenCommand> chosen = commands_in(*folder_);
    const auto found = std::ranges::find(chosen, id, &ChosenCommand::game);
    return found == chosen.end() ? "" : found->command;
}

void Commands::note(const std::string& command, const std::string& game) {
    const Folder::Lock lock = folder_->lock();
    Json json = new_document(kCommandsFormat);
    Json& list = json["commands"];
    list.push_back({{"command", command}, {"game", game}});
    for (const ChosenCommand& older : commands_in(*folder_)) {
        if (!older.game.empty() && older.game != game && list.size() < kMostCommands) {
            list.push_back({{"command", older.command}, {"game", older.game}});
        }
    }
    folder_->save(kCommandsFile, commands_kind(), document_text(json), os::Durability::whole);
}

}  // namespace seabattle::store
