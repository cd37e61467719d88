#include <algorithm>
#include <cmath>

#include "ui/arms/weapon_words.hpp"
#include "ui/battle/battle_scene.hpp"
#include "ui/battle/side_panels.hpp"
#include "ui/board/board_node.hpp"

// No part takes its size from words that change during a game, so nothing shifts under a player.

namespace seabattle::ui {
namespace {

constexpr float kBanner = 1.8F;
constexpr float kFullShipList = 1.7F;

float height_for(BoardSize size, float width) {
    return width * static_cast<float>(size.height) / static_cast<float>(size.width);
}

}  // namespace

lay::Node BattleScene::view() {
    if (page().low()) {
        return low_view();
    }
    return page().tall ? tall_view() : wide_view();
}

lay::Node BattleScene::wide_view() {
    constexpr float kSide = 10;
    constexpr float kCaption = 1.15F;
    constexpr float kPanel = 3;
    const lay::Node top = lay::row({toolbar().size(8, page().target()), banner(kBanner).share(),
                                    menu_button().height(page().target())})
                              .gap(0.2F);

    // Both boards lie on the squares of the same paper, unless a rack needs the room between them.
    const float square = BoardLayout::within({0, 0, kSide, kSide}, size_of(Side::home)).square;
    const bool armed = game().rules().arms;
    const float apart = armed ? 13 : std::round(13 / square) * square;
    const float width = kSide + numbers_width(page());
    const auto fleet = [&](Side owner) {
        return large_board(owner, kCaption, kFullShipList)
            .size(width, kCaption + kLettersHeight + kSide + 0.3F + kFullShipList);
    };
    // Whoever names a deck looks at their own board.
    const bool rightwards = (shown_turn() == Side::home) != std::holds_alternative<Naming>(mode_);
    const lay::Node arrow =
        lay::picture(rightwards ? "icon-right" : "icon-left", 1, turn_colour()).width(1.1F);
    const auto beside = [&](Side owner, const lay::Node& above) {
        return lay::column({lay::stack({above}).height(kCaption + kLettersHeight), rack(owner)})
            .gap(0)
            .pad(0.2F, 0, 0, 0);
    };
    const lay::Node between = armed ? beside(Side::home, arrow).pad(0.25F, 0) : lay::stack({arrow});
    const lay::Node boards =
        lay::row({fleet(Side::home), between.width(apart - width), fleet(Side::away),
                  lay::when(armed, beside(Side::away, lay::space()))})
            .gap(0)
            .centred();

    lay::Node middle = lay::stack({lay::space(), talk(kPanel)}).height(kPanel);
    if (const lay::Node duty = duty_buttons(); duty.spec() != nullptr) {
        middle = duty;
    } else if (offers_fire_button()) {
        middle = lay::stack({lay::Node{fire_button()}.height(1.6F)}).pad(0.6F, 0);
    }
    const lay::Node foot = lay::row({side_panel(Side::home, kPanel).width(7.6F), middle.share(),
                                     side_panel(Side::away, kPanel).width(7.4F)})
                               .gap(0.5F)
                               .pad(0.9F, 0, 0, 0)
                               .height(3.4F);
    return lay::column({top.height(kBanner), boards.pad(0, 0, armed ? 0 : 1.1F, 0), foot})
        .gap(0.1F)
        .pad(1.5F, 0.15F, 0.8F, 0);
}

lay::Node BattleScene::tall_view() {
    constexpr float kCaption = 1.1F;
    constexpr float kLeastUpper = 5.7F;
    // The board in play is at the bottom, under the thumb, and the rest has what it leaves.
    const Box inner = page().inner();
    const float list = inner.h > 28 ? 1.1F : 0.7F;
    const float across = inner.w - numbers_width(page());
    const float weapons = game().rules().arms ? page().target() + 0.1F : 0;
    const float lower =
        weapons + kBanner + kCaption + kLettersHeight + 0.3F + list +
        std::max(height_for(size_of(Side::home), across), height_for(size_of(Side::away), across));
    const float bar = std::max(page().target() + 0.1F, 1.9F);
    const float upper = std::max(inner.h - bar - lower, kLeastUpper);
    const bool roomy = upper > 8.5F;
    const float side = std::min(upper - (roomy ? 2.4F : 0.9F), 7.0F);
    const lay::Node rest =
        lay::row({small_board(other(under_fire()), side, roomy), sidebar(upper, 2.7F)}).gap(0.5F);
    return lay::bare_page(
        page(),
        lay::column({lay::column({top_bar()}).height(bar), rest.height(upper), banner(kBanner),
                     large_board(under_fire(), kCaption, list),
                     // Far from the banner's button, so that a slip cannot fire a weapon.
                     lay::stack({rack(other(under_fire()))}).pad(0, 0.1F, 0, 0).height(weapons)})
            .gap(0));
}

lay::Node BattleScene::low_view() {
    constexpr float kLarge = 17.4F;
    const float side = (page().with_wings().w - kLarge) / 2 - 1.3F;
    const lay::Node rest = lay::row({small_board(other(under_fire()), side, true),
                                     sidebar(game().rules().arms ? 10.4F : 13, 3.2F)})
                               .gap(0.6F);
    return lay::row({lay::column({top_bar(), banner(2.5F), rest.grow(), rack(other(under_fire()))})
                         .share(),
                     large_board(under_fire(), 1.05F, 0.7F).width(kLarge)})
        .gap(0.6F)
        .pad(0.5F, 0.3F);
}

lay::Node BattleScene::top_bar() {
    return lay::row({toolbar().share(), menu_button()}).height(page().target());
}

Colour BattleScene::turn_colour() const {
    return players_.local(shown_turn()) ? Colour::ink : Colour::red;
}

lay::Node BattleScene::banner(float height) {
    if (const auto* const answering = std::get_if<Answering>(&mode_);
        answering != nullptr && !answering->complaint().empty()) {
        return lay::text(answering->complaint(), kBody, Align::centre, Colour::red).height(height);
    }
    if (const auto* const naming = std::get_if<Naming>(&mode_);
        naming != nullptr && !naming->complaint().empty()) {
        return lay::text(naming->complaint(), kBody, Align::centre, Colour::red).height(height);
    }
    if ((page().tall || page().low()) && offers_fire_button() && complaint_.empty()) {
        return lay::stack({fire_button()}).pad(1.5F, 0).height(height);
    }
    const lay::Node below = complaint_.empty()
                                ? lay::text(remark(), kSmall, Align::centre)
                                : lay::text(complaint_, kSmall, Align::centre, Colour::red);
    if (below.spec() == nullptr) {
        return lay::text(headline(), {Face::script, 1.3F}, Align::centre, turn_colour())
            .height(height);
    }
    return lay::column(
               {lay::text(headline(), kSubheading, Align::centre, turn_colour()).height(1.1F),
                below.height(0.7F)})
        .gap(0)
        .height(height);
}

lay::Node BattleScene::large_board(Side owner, float caption_height, float list_height) {
    const game::BoardView& shown = playback_.view()[owner];
    const float indent = numbers_width(page());
    const std::string name = fleet_name(strings(), players_, owner);
    const lay::Node caption =
        game().rules().arms && (page().tall || page().low())
            ? lay::row({lay::text(name, kSubheading).share(), rack_strip(rack_of(owner))}).gap(0.3F)
            : fleet_caption(strings(), name, shown);
    return lay::column({caption.pad(indent, 0, 0, 0).height(caption_height), grid(owner, true),
                        lay::stack({ship_list(shown, list_height)}).pad(indent, 0.3F, 0, 0)})
        .gap(0)
        .centred();
}

lay::Node BattleScene::small_board(Side owner, float side, bool with_list) {
    const lay::Node caption =
        lay::text(fleet_name(strings(), players_, owner), {Face::script, 0.85F});
    const lay::Node list =
        lay::stack({ship_list(playback_.view()[owner], 1.2F)}).pad(0, 0.3F, 0, 0);
    return lay::column({caption.pad(0, 0, 0, 0.12F).height(1), grid(owner, false).height(0, side),
                        lay::when(with_list, list)})
        .gap(0)
        .width(side);
}

lay::Node BattleScene::sidebar(float height, float panel_height) {
    const float space = page().tall ? 0.1F : 0.4F;
    if (const lay::Node duty = duty_buttons(); duty.spec() != nullptr) {
        return duty.height(0, 2.9F * panel_height)
            .at(lay::Anchor::middle, lay::Anchor::start)
            .share();
    }
    const bool both = height > 8.5F;
    const float left = height - (both ? 2.0F : 1.0F) * (panel_height + space);
    // Nobody fires no shots, so the person's own figures come first.
    const Side first = table_->record().against<game::Nobody>() ? Side::home : under_fire();
    return lay::column({side_panel(first, panel_height),
                        both ? side_panel(other(first), panel_height) : lay::Node{},
                        talk(std::min(left, page().tall ? 3.8F : 4.5F))})
        .gap(space)
        .share();
}

lay::Node BattleScene::side_panel(Side shooter, float height) const {
    const std::string portrait = players_.portrait(shooter);
    const Observation& seen = shown_to(shooter);
    if (friend_ && !players_.local(shooter)) {
        return friend_->panel(portrait, height);
    }
    if (const lay::Node said = friend_ ? friend_->speech(shooter) : lay::Node{};
        said.spec() != nullptr) {
        return portrait_panel(ambient(), lay::picture(portrait), lay::stack({said}).pad(0, 0.3F),
                              height);
    }
    if (table_->record().setup.sides[shooter].is<game::Nobody>()) {
        return portrait_panel(ambient(), lay::picture(portrait),
                              lay::text(tr("fires later"), kSmall), height);
    }
    if (const auto state = table_->seat(shooter).state_after(seen.answers())) {
        return states_panel(ambient(), portrait, players_.level(shooter), *state, height);
    }
    return score_panel(ambient(), portrait, seen, height);
}

lay::Node BattleScene::talk(float height) const {
    constexpr float kRemark = 1.5F;
    if (const std::string advised = advice(); !advised.empty()) {
        return speech_slip(page(), "icon-bulb", advised).height(height);
    }
    if (const std::optional<Weapon> weapon = aims_[aimer()].hand.held()) {
        return speech_slip(page(), icon_of(*weapon), description_of(strings(), *weapon))
            .height(height);
    }
    const std::string said = persona_ ? persona_->remark(strings()) : "";
    lay::Node log = shot_log(ambient(), players_, game().rules(), playback_.settled(),
                             said.empty() ? height : height - kRemark);
    if (said.empty()) {
        return log;
    }
    return lay::column(
               {speech_slip(page(), players_.portrait(Side::away), said).height(kRemark), log})
        .gap(0);
}

}  // namespace seabattle::ui
