#include "ui/friends/friends_scene.hpp"

#include <memory>
#include <utility>

#include "online/invitation.hpp"
#include "ui/friends/servers.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/mode_row.hpp"
#include "ui/text/friend_words.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class FriendsScene final : public Scene {
public:
    using Scene::Scene;

    [[nodiscard]] std::string_view name() const override { return "friends"; }

    void catch_up(Effects& /*effects*/) override { player_.reset(); }

    Controls controls() override {
        if (player_ != session().user_data.player()) {
            player_ = session().user_data.player();
            unfinished_ = session().user_data.friend_games();
        }

        const std::optional<net::Url> server = usual_server(session());
        Controls controls{{.id = "invite",
                           .box = ModeRow::of(page(), 0).button,
                           .kind = Control::Kind::primary,
                           .label = tr("Invite a friend"),
                           .enabled = server || session().network.host_at_home,
                           .press = reporting(MeetFriend{online::Role::host})},
                          {.id = "join",
                           .box = ModeRow::of(page(), 1).button,
                           .label = tr("I have a code"),
                           .icon = "icon-paste",
                           .press = reporting(Open::join_code)},
                          {.id = "anyone",
                           .box = ModeRow::of(page(), 2).button,
                           .label = tr("Anyone"),
                           .icon = "icon-dice",
                           .enabled = server.has_value(),
                           .press = reporting(MeetFriend{online::Role::any})}};
        add_last_row(controls, server);
        controls.push_back(in_box(page().footer_middle(), rules_button(session())));
        controls.push_back(in_box(page().parts().back, back_button(session())));
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        const bool has_server = usual_server(session()).has_value();
        draw_title(frame, tr("Play a friend"));
        ModeRow::of(page(), 0).explain(
            frame, "doodle-lighthouse",
            has_server ? tr("You get a link and a code to send. Your fleet stays on this device, "
                            "and nobody can cheat.")
                       : tr("A friend on the same Wi-Fi scans a code or opens a link. Your fleet "
                            "stays on this device."));
        ModeRow::of(page(), 1).explain(
            frame, "doodle-boat", tr("Type the code that a friend gave you, or paste the link."));
        ModeRow::of(page(), 2).explain(
            frame, "doodle-compass",
            has_server ? tr("Play whoever is waiting for a game with the same rules.")
                       : tr("To play a stranger, or a friend far away, choose a server below."));
    }

private:
    void add_last_row(Controls& controls, const std::optional<net::Url>& server) {
        const Box body = page().parts().body;
        const Box rest =
            body.bottom_part(body.h / 4).inset(page().tall || page().low() ? 0 : 3.3F, 0.2F);
        Box choices = rest.top_part(page().button());
        // A low page has room for only one row.
        const Box unfinished =
            page().low() ? choices.cut_right(12, page().gap()) : choices.row(1, page().gap());
        // A browser has only the server that its page came from.
        const int count = session().platform.page_address ? 1 : 2;

        controls.push_back({.id = "players",
                            .box = choices.column(0, count, page().gap()),
                            .label = shown_name(strings(), session().user_data.current()),
                            .icon = portrait_of(session().user_data.current().profile),
                            .tip = tr("The name that the other player sees"),
                            .press = reporting(Open::players)});
        if (count == 2) {
            controls.push_back(
                {.id = "server",
                 .box = choices.column(1, count, page().gap()),
                 .label = page().tall || !server ? tr("Server") : server->authority(),
                 .icon = "icon-gear",
                 .press = reporting(Open::server)});
        }
        if (!unfinished_.empty()) {
            controls.push_back(
                {.id = "continue",
                 .box = unfinished,
                 .label = unfinished_.size() == 1
                              ? tr("Continue: {}", label_of_game(unfinished_.front()))
                              : tr("Unfinished games: {}", unfinished_.size()),
                 .icon = "icon-play",
                 .selected = true,
                 .press = [this](Effects& effects) { go_on(effects); }});
        }
    }

    void go_on(Effects& effects) {
        constexpr std::size_t kMostListed = 12;
        // Another window may have played on since.
        unfinished_ = session().user_data.friend_games();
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

    /// Whose games were last looked for: the disk is read only when the player changes.
    std::optional<std::string> player_;
    std::vector<online::FriendGame> unfinished_;
};

}  // namespace

ScenePtr friends_scene(Session& session) {
    return std::make_unique<FriendsScene>(session);
}

}  // namespace seabattle::ui
