#include "ui/friends/lobby_scene.hpp"

#include <algorithm>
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
               std::optional<HomeHosting> home, std::string typed)
        : Scene(ambient),
          status_(std::move(status)),
          home_(std::move(home)),
          typed_(std::move(typed)) {}

    [[nodiscard]] std::string_view name() const override {
        return inviting() ? "invitation" : "lobby";
    }

    lay::Node view() override {
        look_for_addresses();
        Control back = back_button(strings());
        back.press = reporting(MainMenu{committed()});
        return lay::titled_page(page(), lay::title(page(), inviting() ? tr("Live game") : ""),
                                inviting() ? invitation() : bulletin(),
                                lay::footer(page(), back, forward_button()));
    }

private:
    struct News {
        std::string picture;
        std::string title;
        std::string text;
    };

    /// At home the address may change, as when a VPN or a phone's hotspot comes on.
    void look_for_addresses() {
        constexpr std::chrono::seconds kPeriod{3};
        if (std::exchange(looked_at_, status_->waited / kPeriod) != status_->waited / kPeriod) {
            addresses_ = home_ ? home_->shared() : std::vector{net::parse_url(status_->server)};
            if (std::ranges::count(addresses_, server_) == 0 || !address_chosen_) {
                use(addresses_.empty() ? home_.value().own : addresses_.front());
            }
        }
    }

    void use(const net::Url& server) {
        if (std::exchange(server_, server) != server) {
            qr_ = QrCode{link()};
            copied_ = false;
        }
    }

    lay::Node address() {
        if (!home_) {
            return lay::text(link(), kSmall, Align::centre, Colour::pencil).tight();
        }
        if (addresses_.size() < 2) {
            return lay::text(tr("Address: {}", server_.authority()), kLabel, Align::centre);
        }
        return Control{.id = "address",
                       .kind = Control::Kind::choice,
                       .name = tr("This computer’s address"),
                       .value = server_.authority(),
                       .step = [this](int delta) {
                           address_chosen_ = true;
                           use(cycled(addresses_, server_, delta));
                       }};
    }

    [[nodiscard]] std::string link() const { return online::link_to(server_, status_->room); }
    [[nodiscard]] bool stopped() const {
        return status_->failure || status_->presence == online::Presence::left ||
               status_->phase == online::Phase::over;
    }
    /// There is a game, or an invitation, to keep or to end.
    [[nodiscard]] bool committed() const {
        const bool accepted = status_->met && status_->phase != online::Phase::invited;
        return (inviting() || accepted) && !status_->failure &&
               status_->phase != online::Phase::over;
    }
    [[nodiscard]] bool inviting() const {
        return status_->role == online::Role::host && !status_->met && status_->entered &&
               !stopped();
    }

    [[nodiscard]] News news() const {
        const std::string who = friend_name(strings(), status_->name);
        if (const std::optional<net::Failure> failure = status_->failure) {
            const bool nearby = failure == net::Failure::unreachable && !server_.secure;
            return {
                "doodle-octopus",
                failure == net::Failure::replaced ? tr("Open elsewhere") : tr("No game this time"),
                description_of(strings(), *failure) +
                    (nearby ? ' ' + tr("If your friend hosts it at home, both of you must be "
                                       "on the same Wi-Fi.")
                            : "")};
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
            return {"doodle-anchor",
                    status_->presence == online::Presence::here ? tr("{} is getting ready", who)
                                                                : tr("Waiting for your friend…"),
                    tr("The battle begins when both fleets are placed.") +
                        fmt::format("\n{}: {}", who, name_of(strings(), status_->presence))};
        }
        if (status_->role == online::Role::any && status_->entered) {
            return {"doodle-compass", tr("Looking for an opponent…"),
                    tr("The game begins as soon as someone else asks for these rules: {}.",
                       name_of(strings(), status_->rules.value()))};
        }
        if (status_->role == online::Role::guest && status_->entered) {
            return {"doodle-lighthouse", tr("Waiting for your friend…"),
                    tr("The game begins as soon as they return to the invitation. If this takes "
                       "long, ask them whether it is still open.")};
        }
        return {"doodle-lighthouse", tr("Connecting…"), server_.authority()};
    }

    [[nodiscard]] std::string advice() const {
        constexpr std::chrono::seconds kUsualWait{60};
        if (status_->other_version) {
            return tr(
                "Someone has come with another version of the game. The older one needs an "
                "update.");
        }
        if (addresses_.empty()) {
            return tr("This computer is on no network, so only a second window on it can join.");
        }
        if (!home_) {
            return tr(
                "Send your friend the link, let them scan the picture, or read out the code.");
        }
        if (status_->waited >= kUsualWait && status_->presence != online::Presence::here) {
            return tr(
                "If your friend cannot get in, check that you share the Wi-Fi, and that the "
                "firewall allows this game. On Windows, only an administrator can allow it.");
        }
        return home_->has_site
                   ? tr("A friend on the same Wi-Fi scans the picture with a phone, or types the "
                        "address and the code into the game.")
                   : tr("A friend on the same Wi-Fi opens the game, chooses “I have a link”, and "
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
        if (inviting() && ambient().platform.can_share_text) {
            return share_button(strings(), link());
        }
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
        if (status_->by_link && !status_->met && status_->failure) {
            return Control{.id = "retry",
                           .kind = Control::Kind::primary,
                           .label = tr("Try again"),
                           .press = reporting(MeetFriend{online::Role::guest, link()})};
        }
        if (status_->role == online::Role::guest && !status_->met && status_->failure) {
            return Control{.id = "retype",
                           .kind = Control::Kind::primary,
                           .label = tr("Check the code"),
                           .press = reporting(OpenLink{typed_})};
        }
        return {};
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

    lay::Node invitation() {
        const lay::Node picture =
            lay::canvas([this](Frame& frame, const Box& box) { qr_.draw(frame, box); })
                .shaped(1)
                .height(6, 12)
                .grow();
        const lay::Node words =
            lay::column({lay::text(advice(), kBody, Align::centre),
                         lay::text(online::grouped(status_->room), {Face::print, 1.8F},
                                   Align::centre, Colour::red),
                         address(),
                         lay::text(progress(), kSubheading, Align::centre, Colour::green).tight()})
                .gap(0.6F)
                .centred();
        return page().tall ? lay::column({picture, words}).gap(0.8F).centred()
                           : lay::row({picture.share(), words.share()}).gap(1);
    }

    std::shared_ptr<const online::FriendStatus> status_;
    std::optional<HomeHosting> home_;
    /// The code that a guest typed, to be corrected.
    std::string typed_;
    std::vector<net::Url> addresses_;
    std::optional<std::int64_t> looked_at_;
    bool address_chosen_ = false;
    net::Url server_;
    QrCode qr_{""};
    bool copied_ = false;
};

}  // namespace

ScenePtr lobby_scene(Ambient& ambient, std::shared_ptr<const online::FriendStatus> status,
                     std::optional<HomeHosting> home, std::string typed) {
    return std::make_unique<LobbyScene>(ambient, std::move(status), std::move(home),
                                        std::move(typed));
}

}  // namespace seabattle::ui
