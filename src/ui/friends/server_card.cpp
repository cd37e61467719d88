#include "ui/friends/server_card.hpp"

#include "ui/friends/entry_card.hpp"
#include "ui/friends/servers.hpp"

namespace seabattle::ui {
namespace {

EntryReading read_server(Ambient& ambient, const std::string& text) {
    const Strings& strings = ambient.strings();
    const auto choose = [&ambient](std::string address) {
        return [&ambient, address = std::move(address)](Effects& effects) {
            ambient.settings.server = address;
            effects.close();
        };
    };
    if (trimmed(text).empty()) {
        return {ambient.platform.can_host
                    ? strings.tr("With no server, this computer hosts games for the same Wi-Fi.")
                    : strings.tr("This page has no server of its own. A live game needs one; a "
                                 "duel by link does not."),
                choose("")};
    }
    const std::optional<net::Url> server = url_of(text);
    if (!server) {
        return {strings.tr("An address is a name, or a name and a port after a colon.")};
    }
    if (out_of_reach(ambient, *server)) {
        return {.remark = strings.tr("A browser lets this page reach only encrypted servers, whose "
                                     "address begins with https."),
                .wrong = true};
    }
    return {server->secure ? strings.tr("Games go through this server, encrypted.")
                           : strings.tr("Games go through this server, not encrypted."),
            choose(server->socket_text())};
}

}  // namespace

ScenePtr server_card(Ambient& ambient) {
    const Strings& strings = ambient.strings();
    return entry_card(ambient,
                      {"server", strings.tr("Server"), strings.tr("The server’s address"),
                       strings.tr("Save"), ambient.settings.server,
                       [&ambient](const std::string& text) { return read_server(ambient, text); }});
}

}  // namespace seabattle::ui
