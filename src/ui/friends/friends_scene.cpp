#include "ui/friends/friends_scene.hpp"

#include <memory>
#include <utility>

#include "ui/friends/games_scene.hpp"
#include "ui/friends/servers.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/mode_row.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class FriendsScene final : public Scene {
public:
    FriendsScene(Ambient& ambient, store::UserData& data, career::NextGame& next_game)
        : Scene(ambient), data_(data), next_game_(next_game) {}

    [[nodiscard]] std::string_view name() const override { return "friends"; }

    lay::Node view() override {
        const std::optional<net::Url> server = usual_server(ambient());
        const Control here{.id = "two players",
                           .label = tr("Two players"),
                           .icon = "icon-people",
                           .press = reporting(Open::pair)};
        const lay::Node ways = lay::column(
            {duel_row(),
             lay::when(server || ambient().platform.can_host, live_row(server.has_value())),
             mode_row(page(), "doodle-anchor", here,
                      tr("Both of you at this screen. Each places a fleet in secret.")),
             buttons(server)});
        return lay::titled_page(page(), lay::title(page(), tr("Play a friend")), ways,
                                lay::footer(page(), back_button(strings()), {},
                                            rules_button(ambient(), next_game_.rules)));
    }

    /// The disk is read only when the games may have changed.
    void uncovered() override { open_games_ = count_open_games(data_); }
    void catch_up(Effects& /*effects*/) override { uncovered(); }

private:
    lay::Node duel_row() {
        const bool allowed = game::allows_duel(next_game_.rules);
        return mode_row(
            page(), "doodle-boat",
            {.id = "duel",
             .kind = Control::Kind::primary,
             .label = tr("Duel by link"),
             .enabled = allowed,
             .press = reporting(NewDuel{})},
            allowed ? tr("Three messages in any messenger. Each of you plays when it suits.")
                    : tr("A duel cannot be played with salvos, mines or weapons. Choose other "
                         "rules below."));
    }

    lay::Node live_row(bool has_server) {
        return mode_row(
            page(), "doodle-lighthouse",
            {.id = "invite",
             .label = tr("Live game"),
             .icon = "icon-play",
             .press = reporting(MeetFriend{online::Role::host})},
            has_server
                ? tr("Send a link, and play shot by shot. The answers are checked at the end.")
                : tr("With a friend on the same Wi-Fi. The answers are checked at the end."));
    }

    lay::Node buttons(const std::optional<net::Url>& server) {
        const career::Player& player = data_.players().current();
        lay::Nodes all{Control{.id = "join",
                               .label = tr("I have a link"),
                               .icon = "icon-paste",
                               .press = reporting(OpenLink{})}};
        if (open_games_.all > 0) {
            all.emplace_back(Control{.id = "continue",
                                     .label = open_games_.own_move > 0
                                                  ? tr("Your move: {}", open_games_.own_move)
                                                  : tr("Your games: {}", open_games_.all),
                                     .icon = "icon-clock",
                                     .selected = open_games_.own_move > 0,
                                     .press = reporting(Open::friends_games)});
        }
        if (server) {
            all.emplace_back(
                Control{.id = "anyone",
                        .label = tr("Anyone"),
                        .icon = "icon-dice",
                        .tip = tr("Play whoever is waiting for a game with the same rules."),
                        .press = reporting(MeetFriend{online::Role::any})});
        }
        all.emplace_back(Control{.id = "players",
                                 .label = shown_name(strings(), player),
                                 .icon = portrait_of(player.profile),
                                 .tip = tr("The name that the other player sees"),
                                 .press = reporting(Open::players)});
        if (!ambient().platform.page_has_server) {
            all.emplace_back(Control{
                .id = "server",
                .label = tr("Server"),
                .icon = "icon-gear",
                .tip = server ? server->authority() : tr("For a live game with a friend far away"),
                .press = reporting(Open::server)});
        }
        const auto count = static_cast<int>(all.size());
        const int in_a_row = count > 4 && !page().low() ? 3 : count;
        return lay::grid(page().tall ? 2 : in_a_row, lay::sharing(std::move(all)));
    }

    store::UserData& data_;
    career::NextGame& next_game_;
    OpenGames open_games_ = count_open_games(data_);
};

}  // namespace

ScenePtr friends_scene(Ambient& ambient, store::UserData& data, career::NextGame& next_game) {
    return std::make_unique<FriendsScene>(ambient, data, next_game);
}

}  // namespace seabattle::ui
