#include "ui/friends/friends_scene.hpp"

#include <memory>
#include <utility>

#include "online/invitation.hpp"
#include "ui/friends/servers.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/mode_row.hpp"
#include "ui/text/friend_words.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class FriendsScene final : public Scene {
public:
    FriendsScene(Ambient& ambient, store::UserData& data, career::NextGame& next_game)
        : Scene(ambient), data_(data), next_game_(next_game) {}

    [[nodiscard]] std::string_view name() const override { return "friends"; }

    void catch_up(Effects& /*effects*/) override { player_.reset(); }

    lay::Node view() override {
        if (player_ != data_.players().key()) {
            player_ = data_.players().key();
            unfinished_ = data_.friend_saves().list();
        }

        const std::optional<net::Url> server = usual_server(ambient());
        const lay::Node ways = lay::column(
            {mode_row(
                 page(), "doodle-lighthouse",
                 {.id = "invite",
                  .kind = Control::Kind::primary,
                  .label = tr("Invite a friend"),
                  .enabled = server || ambient().platform.can_host,
                  .press = reporting(MeetFriend{online::Role::host})},
                 server ? tr("You get a link and a code to send. Your fleet stays on this device, "
                             "and nobody can cheat.")
                        : tr("A friend on the same Wi-Fi scans a code or opens a link. Your fleet "
                             "stays on this device.")),
             mode_row(page(), "doodle-boat",
                      {.id = "join",
                       .label = tr("I have a code"),
                       .icon = "icon-paste",
                       .press = reporting(Open::join_code)},
                      tr("Type the code that a friend gave you, or paste the link.")),
             mode_row(page(), "doodle-compass",
                      {.id = "anyone",
                       .label = tr("Anyone"),
                       .icon = "icon-dice",
                       .enabled = server.has_value(),
                       .press = reporting(MeetFriend{online::Role::any})},
                      server
                          ? tr("Play whoever is waiting for a game with the same rules.")
                          : tr("To play a stranger, or a friend far away, choose a server below.")),
             last_row(server).grow()});
        return lay::titled_page(page(), lay::title(page(), tr("Play a friend")), ways,
                                lay::footer(page(), back_button(ambient()), {},
                                            rules_button(ambient(), next_game_.rules)));
    }

private:
    lay::Node last_row(const std::optional<net::Url>& server) {
        const Control players{.id = "players",
                              .label = shown_name(strings(), data_.players().current()),
                              .icon = portrait_of(data_.players().current().profile),
                              .tip = tr("The name that the other player sees"),
                              .press = reporting(Open::players)};
        const Control address{.id = "server",
                              .label = page().tall || !server ? tr("Server") : server->authority(),
                              .icon = "icon-gear",
                              .press = reporting(Open::server)};
        // A browser has only the server that its page came from.
        const lay::Node choices =
            lay::row({lay::Node{players}.share(),
                      lay::when(!ambient().platform.page_address, lay::Node{address}.share())});
        if (page().low()) {
            return lay::row({choices.share(3).snug(), continue_button().share(2).snug()});
        }
        return lay::column({choices, continue_button()}).pad(page().tall ? 0 : 3.4F, 0);
    }

    lay::Node continue_button() {
        return lay::Node{
            Control{.id = "continue",
                    .label = unfinished_.size() == 1
                                 ? tr("Continue: {}", label_of_game(unfinished_.front()))
                                 : tr("Unfinished games: {}", unfinished_.size()),
                    .icon = "icon-play",
                    .selected = true,
                    .press = [this](Effects& effects) { go_on(effects); }}}
            .hidden(unfinished_.empty());
    }

    void go_on(Effects& effects) {
        constexpr std::size_t kMostListed = 12;
        // Another window may have played on since.
        unfinished_ = data_.friend_saves().list();
        Choice choice{tr("Unfinished games")};
        for (std::size_t index = 0; index < std::min(unfinished_.size(), kMostListed); ++index) {
            choice.entries.push_back({label_of_game(unfinished_[index]),
                                      reporting(ResumeFriend{unfinished_[index].id()})});
        }
        if (unfinished_.size() == 1) {
            choice.entries.front().choose(effects);
        } else if (!unfinished_.empty()) {
            effects.report(std::move(choice));
        }
    }

    [[nodiscard]] std::string label_of_game(const online::FriendGame& game) const {
        if (game.partner.empty()) {
            return online::grouped(game.room);
        }
        const std::string name = game.hello(Side::away).value_or(online::Hello{}).name;
        return friend_name(strings(), tidy_name(name).value_or(""));
    }

    store::UserData& data_;
    career::NextGame& next_game_;
    /// Whose games were last looked for: the disk is read only when the player changes.
    std::optional<std::string> player_;
    std::vector<online::FriendGame> unfinished_;
};

}  // namespace

ScenePtr friends_scene(Ambient& ambient, store::UserData& data, career::NextGame& next_game) {
    return std::make_unique<FriendsScene>(ambient, data, next_game);
}

}  // namespace seabattle::ui
