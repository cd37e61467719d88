#include "ui/friends/address_cards.hpp"

#include <memory>
#include <utility>

#include "online/invitation.hpp"
#include "ui/friends/servers.hpp"
#include "ui/kit/layout/text_field.hpp"
#include "ui/scene/buttons.hpp"

namespace seabattle::ui {
namespace {

/// A field, a remark on what is in it so far, and a button that takes it.
class AddressCard final : public Scene {
public:
    struct Reading {
        std::string remark;
        /// Empty while the text will not do.
        Action take;
    };

    struct Form {
        std::string_view name;
        std::string title;
        std::string hint;
        std::string button;
        std::string text;
        std::function<Reading(const std::string&)> read;
    };

    AddressCard(Ambient& ambient, Form form) : Scene(ambient), form_(std::move(form)) {
        field_.set(form_.text);
    }

    [[nodiscard]] std::string_view name() const override { return form_.name; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        const Reading reading = form_.read(field_.text());
        const lay::Node remark = lay::text(reading.remark, kBody, Align::centre,
                                           reading.take ? Colour::green : Colour::pencil);
        // There is room for any remark, so that the buttons stay where they are.
        const lay::Node body =
            lay::column({field_.node(form_.hint, form_.hint).height(1.7F, lay::kAny),
                         remark.tight().grow()})
                .height(page().tall ? 5.8F : 4.8F, lay::kAny)
                .grow(0);
        return lay::card(page(), form_.title, body,
                         {paste_button(strings(), field_), cancel_button(strings()),
                          Control{.id = "accept",
                                  .kind = Control::Kind::primary,
                                  .label = form_.button,
                                  .enabled = static_cast<bool>(reading.take),
                                  .press = reading.take}},
                         21);
    }

private:
    static constexpr std::size_t kLongestText = 200;

    Form form_;
    TextField field_{kLongestText};
};

AddressCard::Reading read_invitation(const Ambient& ambient, const std::string& text) {
    const Strings& strings = ambient.strings();
    const std::optional<online::Invitation> invitation = online::parse_invitation(text);
    if (!invitation) {
        return {strings.tr("A code is eight digits. A link will do too.")};
    }
    const std::optional<net::Url> server =
        invitation->server ? invitation->server : usual_server(ambient);
    if (!server) {
        return {strings.tr(
            "The code does not say where the game is. Type the address from your friend’s screen "
            "before it, or paste the link.")};
    }
    return {strings.tr("Game {} at {}", online::grouped(invitation->code), server->authority()),
            reporting(MeetFriend{online::Role::guest, text})};
}

AddressCard::Reading read_server(Ambient& ambient, const std::string& text) {
    const Strings& strings = ambient.strings();
    const auto choose = [&ambient](std::string address) {
        return [&ambient, address = std::move(address)](Effects& effects) {
            ambient.settings.server = address;
            effects.close();
        };
    };
    if (trimmed(text).empty()) {
        return {strings.tr("With no server, this computer hosts games for the same Wi-Fi."),
                choose("")};
    }
    try {
        const net::Url server = net::parse_url(text);
        return {server.secure ? strings.tr("Games go through this server, encrypted.")
                              : strings.tr("Games go through this server, not encrypted."),
                choose(server.socket_text())};
    } catch (const BadInput&) {
        return {strings.tr("An address is a name, or a name and a port after a colon.")};
    }
}

}  // namespace

ScenePtr join_card(Ambient& ambient, const std::string& typed) {
    const Strings& strings = ambient.strings();
    return std::make_unique<AddressCard>(
        ambient,
        AddressCard::Form{"join", strings.tr("Join a friend"), strings.tr("Type or paste the code"),
                          strings.tr("Join"), typed, [&ambient](const std::string& text) {
                              return read_invitation(ambient, text);
                          }});
}

ScenePtr server_card(Ambient& ambient) {
    const Strings& strings = ambient.strings();
    return std::make_unique<AddressCard>(
        ambient, AddressCard::Form{
                     "server", strings.tr("Server"), strings.tr("The server’s address"),
                     strings.tr("Done"), ambient.settings.server,
                     [&ambient](const std::string& text) { return read_server(ambient, text); }});
}

}  // namespace seabattle::ui
