#include "sdl/platform.hpp"

#include "base/text.hpp"
#include "os/environment.hpp"
#include "sdl/owned.hpp"

namespace seabattle::sdl {
namespace {

constexpr const char* kAssetFiles =
#include "asset_list.inc"
    ;

}  // namespace

std::filesystem::path find_assets() {
    const Owned<char, SDL_free> program_folder{
        checked(SDL_GetBasePath(), "find the program's folder")};
    std::filesystem::path folder =
        (std::filesystem::path{program_folder.get()} / "../share/seabattle").lexically_normal();
    // Most assets load on first use; it is better to stop now than in mid-game.
    for (const std::string_view name : split(kAssetFiles)) {
        std::error_code missing;
        if (std::filesystem::file_size(folder / name, missing) == 0 || missing) {
            throw std::runtime_error(
                "the asset " + (folder / name).string() +
                " is missing or empty; unpack the whole archive, or install again");
        }
    }
    return folder;
}

std::vector<std::string> preferred_locales() {
    // SDL reads LANG before LANGUAGE and ignores LC_ALL, unlike every other program on Unix.
    const std::string ranked = os::environment_variable("LANGUAGE").value_or("");
    const std::vector<std::string_view> names = split(ranked, ":");
    std::vector<std::string> locales{names.begin(), names.end()};
    for (const char* const variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const auto locale = os::environment_variable(variable)) {
            locales.push_back(*locale);
            return locales;
        }
    }
    const Owned<SDL_Locale, SDL_free> system{SDL_GetPreferredLocales()};
    for (const SDL_Locale* locale = system.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        locales.emplace_back(locale->language);
    }
    return locales;
}

}  // namespace seabattle::sdl
