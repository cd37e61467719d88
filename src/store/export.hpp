#pragma once

#include <filesystem>

#include "os/steps.hpp"
#include "store/backup.hpp"
#include "store/folder.hpp"

namespace seabattle::store {

/// The work behind UserData::export_to().
os::Steps<Exported> export_in_steps(Folder* folder, std::filesystem::path file);

}  // namespace seabattle::store
