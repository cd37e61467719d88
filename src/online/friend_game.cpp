#include "online/friend_game.hpp"

#include "base/bad_input.hpp"
#include "base/text.hpp"

namespace seabattle::online {

std::optional<Hello> FriendGame::hello(Side side) const {
    std::string_view line = lines[side].empty() ? std::string_view{} : lines[side].front();
    try {
        cut_word(line);
        return parse_hello(line);
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}  // namespace seabattle::online
