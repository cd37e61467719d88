#pragma once

#include <functional>
#include <string>

#include "store/folder.hpp"
#include "store/game_index.hpp"
#include "store/user_data.hpp"

// The work behind UserData::export_all() and import_all().
namespace seabattle::store {

/// A UserData, with those of its parts that an import needs.
struct ImportTarget {
    UserData* user_data;
    Folder* folder;
    GameIndex* index;
    std::function<void(const std::string& name, std::function<void(Player&)>)> change_player;
};

os::Steps<Exported> export_in_steps(Folder* folder);
os::Steps<Imported> import_in_steps(ImportTarget target, std::string text);

}  // namespace seabattle::store
