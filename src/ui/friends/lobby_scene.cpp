#include "ui/friends/lobby_scene.hpp"

#include <algorithm>
#include <utility>

#include "online/invitation.hpp"
#include "ui/friends/qr_code.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/friend_words.hpp"
#include "ui/text/rule_words.hpp"

namespace seabattle::ui {
namespace {

struct InvitationLayout {
    Box qr;
    Box advice;
    Box code;
    Box link;
    Box status;
};

InvitationLayout lay_out_invitation(const Page& page) {
    InvitationLayout layout;
    Box rest = page.parts().body;
    const float side = page.tall ? std::min(rest.w - 2, rest.h - 9.6F) : 12;
    const Box slot = page.tall ? rest.cut_top(side + 0.4F) : rest.cut_left(side, 1);
    layout.qr = Box::around(slot.centre(), side, side);
    rest = Box::around(rest.centre(), rest.w, std::min(rest.h, 11.5F));
    layout.status = rest.cut_bottom(1.6F);
    layout.link = rest.cut_bottom(1.7F);
    layout.code = rest.cut_bottom(2.3F);
    layout.advice = rest;
    return layout;
}

class LobbyScene final : public Scene {
public:
    LobbyScene(Session& session, std::shared_ptr<const online::Status> status,
               const std::optional<HomeHosting>& home)
        : Scene(session),
          status_(std::move(status)),
          server_(home ? home->shared.value_or(home->own) : net::parse_url(status_->server)),
          at_home_(home.has_value()),
          for_browsers_(!home || home->has_site),
          off_network_(home && !home->shared),
          qr_(link()) {}

    [[nodiscard]] std::string_view name() const override {
        return inviting() ? "invitation" : "lobby";
    }

    Controls controls() override {
        const Box forward = page().parts().forward;
        const bool committed = status_->fleet_placed && !stopped();
        Control back = in_box(page().parts().back, back_button(session()));
        back.press = reporting(MainMenu{committed});
        Controls controls{back};
        if (inviting()) {
            controls.push_back(
                in_box(page().long_forward(), copy_button(strings(), link(), copied_)));
            controls.back().label = copied_ ? tr("Copied") : tr("Copy the link");
            controls.back().selected = true;
        } else if (status_->phase == online::Phase::invited && !stopped()) {
            controls.push_back({.id = "accept",
                                .box = forward,
                                .kind = Control::Kind::primary,
                                .label = tr("Play"),
                                .press = reporting(ToFriend::accept)});
        } else if (status_->role == online::Role::guest && !status_->met && status_->failure) {
            controls.push_back({.id = "retype",
                                .box = forward,
                                .kind = Control::Kind::primary,
                                .label = tr("Check the code"),
                                .press = reporting(Open::join_code)});
        } else if (committed && status_->presence != online::Presence::here) {
            controls.push_back({.id = "later",
                                .box = forward,
                                .label = tr("Keep for later"),
                                .icon = "icon-clock",
                                .press = [](Effects& effects) {
                                    effects.report(ToFriend::put_aside);
                                    effects.report(MainMenu{});
                                }});
        }
        return controls;
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        if (inviting()) {
            draw_invitation(frame);
            return;
        }
        const News news = this->news();
        const Box body = page().parts().body;
        Box rest = Box::around(body.centre(), std::min(body.w, 20.0F), std::min(body.h, 15.0F));
        frame.add(Sprite{news.picture, Box::around(rest.cut_top(4.4F).centre(), 4.2F, 4.2F)});
        frame.add(Text{news.title, rest.cut_top(page().tall ? 3.3F : 2.4F, 0.3F),
                       page().tall ? kTallHeading : kHeading, Align::centre});
        frame.add(Text{news.text, rest, kLabel, Align::centre});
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

    void draw_invitation(Frame& frame) const {
        const InvitationLayout layout = lay_out_invitation(page());
        draw_title(frame, tr("Invite a friend"));
        qr_.draw(frame, layout.qr);
        frame.add(Text{advice(), layout.advice, kBody, Align::centre});
        frame.add(Text{online::grouped(status_->room),
                       layout.code,
                       {Face::print, 1.8F},
                       Align::centre,
                       Colour::red});
        frame.add(at_home_ ? Text{tr("Address: {}", server_.authority()), layout.link, kLabel,
                                  Align::centre}
                           : Text{link(), layout.link, kSmall, Align::centre, Colour::pencil});
        frame.add(Text{progress(), layout.status, kSubheading, Align::centre, Colour::green});
    }

    std::shared_ptr<const online::Status> status_;
    net::Url server_;
    bool at_home_;
    bool for_browsers_;
    bool off_network_;
    QrCode qr_;
    bool copied_ = false;
};

}  // namespace

ScenePtr lobby_scene(Session& session, std::shared_ptr<const online::Status> status,
                     const std::optional<HomeHosting>& home) {
    return std::make_unique<LobbyScene>(session, std::move(status), home);
}

}  // namespace seabattle::ui
