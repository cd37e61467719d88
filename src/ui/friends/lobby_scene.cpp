#include "ui/friends/lobby_scene.hpp"

#include <utility>

#include "online/invitation.hpp"
#include "ui/friends/qr_code.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/friend_words.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

class LobbyScene final : public Scene {
public:
    LobbyScene(Ambient& ambient, std::shared_ptr<const online::FriendStatus> status,
               const std::optional<HomeHosting>& home)
        : Scene(ambient),
          status_(std::move(status)),
          server_(home ? home->shared.value_or(home->own) : net::parse_url(status_->server)),
          at_home_(home.has_value()),
          for_browsers_(!home || home->has_site),
          off_network_(home && !home->shared),
          qr_(link()) {}

    [[nodiscard]] std::string_view name() const override {
        return inviting() ? "invitation" : "lobby";
    }

    lay::Node view() override {
        Control back = back_button(ambient());
        back.press = reporting(MainMenu{committed()});
        return lay::titled_page(page(), lay::title(page(), inviting() ? tr("Invite a friend") : ""),
                                inviting() ? invitation() : bulletin(),
                                lay::footer(page(), back, forward_button()));
    }

private:
    struct News {
        std::string picture;
        std::string title;
        std::string text;
    };

    [[nodiscard]] std::string link() const { return online::link_to(server_, status_->room); }
    [[nodiscard]] bool stopped() const {
        return status_->failure || status_->presence == online::Presence::left ||
               status_->phase == online::Phase::over;
    }
    [[nodiscard]] bool committed() const { return status_->fleet_placed && !stopped(); }
    [[nodiscard]] bool inviting() const {
        return status_->role == online::Role::host && !status_->met && status_->entered &&
               !stopped();
    }

    [[nodiscard]] News news() const {
        const std::string who = friend_name(strings(), status_->name);
        if (const std::optional<net::Failure> failure = status_->failure) {
            return {"doodle-octopus", tr("No game this time"), description_of(strings(), *failure)};
        }
        if (stopped()) {
            const std::optional<game::Foul>& foul = status_->foul;
            return {"doodle-octopus", tr("No game this time"),
                    foul ? description_of(strings(), *foul) : tr("{} has left the game.", who)};
        }
        if (status_->phase == online::Phase::invited) {
            const Rules rules = status_->rules.value();
            return {"doodle-boat", tr("{} invites you", who),
                    tr("Rules: {}", name_of(strings(), rules)) + ".\n" +
                        description_of(strings(), rules)};
        }
        if (status_->met) {
            return {"doodle-anchor", tr("{} is getting ready", who),
                    tr("The battle begins when both fleets are placed.") +
                        fmt::format("\n{}: {}", who, name_of(strings(), status_->presence))};
        }
        if (status_->role == online::Role::any && status_->entered) {
            return {"doodle-compass", tr("Looking for an opponent…"),
                    tr("The game begins as soon as someone else asks for these rules: {}.",
                       name_of(strings(), status_->rules.value()))};
        }
        return {"doodle-lighthouse", tr("Connecting…"), server_.authority()};
    }

    [[nodiscard]] std::string advice() const {
        if (off_network_) {
            return tr("This computer is on no network, so only a second window on it can join.");
        }
        if (!at_home_) {
            return tr(
                "Send your friend the link, let them scan the picture, or read out the code.");
        }
        return for_browsers_
                   ? tr("A friend on the same Wi-Fi scans the picture with a phone, or types the "
                        "address and the code into the game.")
                   : tr("A friend on the same Wi-Fi opens the game, chooses “I have a code”, and "
                        "types the address and the code.");
    }

    [[nodiscard]] std::string progress() const {
        if (status_->presence == online::Presence::here) {
            return tr("Your friend is reading the rules…");
        }
        return status_->presence == online::Presence::offline ? tr("Connecting…")
                                                              : tr("Waiting for your friend…");
    }

    lay::Node forward_button() {
        if (inviting()) {
            Control copy = copy_button(strings(), link(), copied_);
            copy.label = copied_ ? tr("Copied") : tr("Copy the link");
            copy.selected = true;
            return copy;
        }
        if (status_->phase == online::Phase::invited && !stopped()) {
            return Control{.id = "accept",
                           .kind = Control::Kind::primary,
                           .label = tr("Play"),
                           .press = reporting(ToFriend::accept)};
        }
        if (status_->role == online::Role::guest && !status_->met && status_->failure) {
            return Control{.id = "retype",
                           .kind = Control::Kind::primary,
                           .label = tr("Check the code"),
                           .press = reporting(Open::join_code)};
        }
        return lay::when(committed() && status_->presence != online::Presence::here,
                         Control{.id = "later",
                                 .label = tr("Keep for later"),
                                 .icon = "icon-clock",
                                 .press = [](Effects& effects) {
                                     effects.report(ToFriend::put_aside);
                                     effects.report(MainMenu{});
                                 }});
    }

    [[nodiscard]] lay::Node bulletin() const {
        const News latest = news();
        return lay::column(
                   {lay::picture(latest.picture).height(2, 4.2F).grow(),
                    lay::text(latest.title, page().tall ? kTallHeading : kHeading, Align::centre),
                    lay::text(latest.text, kLabel, Align::centre)})
            .width(0, 20)
            .centred();
    }

    [[nodiscard]] lay::Node invitation() const {
        const lay::Node picture =
            lay::canvas([this](Frame& frame, const Box& box) { qr_.draw(frame, box); })
                .shaped(1)
                .height(6, 12)
                .grow();
        const lay::Node words =
            lay::column(
                {lay::text(advice(), kBody, Align::centre),
                 lay::text(online::grouped(status_->room), {Face::print, 1.8F}, Align::centre,
                           Colour::red),
                 at_home_ ? lay::text(tr("Address: {}", server_.authority()), kLabel, Align::centre)
                          : lay::text(link(), kSmall, Align::centre, Colour::pencil).tight(),
                 lay::text(progress(), kSubheading, Align::centre, Colour::green).tight()})
                .gap(0.6F)
                .centred();
        return page().tall ? lay::column({picture, words}).gap(0.8F).centred()
                           : lay::row({picture.share(), words.share()}).gap(1);
    }

    std::shared_ptr<const online::FriendStatus> status_;
    net::Url server_;
    bool at_home_;
    bool for_browsers_;
    bool off_network_;
    QrCode qr_;
    bool copied_ = false;
};

}  // namespace

ScenePtr lobby_scene(Ambient& ambient, std::shared_ptr<const online::FriendStatus> status,
                     const std::optional<HomeHosting>& home) {
    return std::make_unique<LobbyScene>(ambient, std::move(status), home);
}

}  // namespace seabattle::ui
