#pragma once

#include <string>

namespace seabattle::store {

class Folder;

/// The commands that players have chosen on this machine, to be offered to them again. No record,
/// save or export holds one, so none can come from elsewhere.
class Commands {
public:
    /// It must outlive this.
    explicit Commands(Folder& folder) : folder_(&folder) {}

    /// Each is empty if there is none.
    std::string latest();
    std::string of_game(const std::string& id);
    /// With the id of the game that it plays, if it plays one.
    void note(const std::string& command, const std::string& game = {});

private:
    Folder* folder_;
};

}  // namespace seabattle::store
