#include "ui/records/players_scene.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "ui/records/pager.hpp"
#include "ui/records/tab_parts.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

class PlayersScene final : public Scene {
public:
    PlayersScene(Ambient& ambient, store::UserData& user_data, PlayerSwitch turn)
        : Scene(ambient), user_data_(user_data), switch_(std::move(turn)) {
        list_players();
    }

    [[nodiscard]] std::string_view name() const override { return "players"; }

    void catch_up(Effects& /*effects*/) override { list_players(); }

    lay::Node view() override {
        return fit_list(ambient(), [this](float extent) {
            const lay::Node body =
                page().tall ? lay::column({roster(extent), habits().height(0, 11.5F).grow(0)})
                            : lay::row({roster(extent).share(), habits().share()}).gap(0.6F);
            return lay::titled_page(page(), lay::title(page(), tr("Who is playing?")), body,
                                    lay::footer(page(), back_button(strings())));
        });
    }

    bool obey(Command command, Effects& /*effects*/) override { return pager_.obey(command); }

private:
    lay::Node roster(float extent) {
        const auto entry = [this](std::size_t index, std::size_t /*number*/) {
            const career::Player& player = players_[index];
            const std::string name = shown_name(strings(), player);
            return lay::row(
                       {lay::icon(portrait_of(player.profile), 1.25F), lay::text(name).widen()})
                .gap(0.2F)
                .pad(0.2F, 0)
                .acting({.id = "player:" + player.key,
                         .kind = Control::Kind::option,
                         .name = name,
                         .selected = player.key == user_data_.players().key(),
                         .press = [this, key = player.key](Effects&) { switch_.choose(key); }});
        };
        const float buttons = page().target();
        const lay::Node list = pager_.page_of({.items = players_.size(),
                                               .entry = entry,
                                               .extent = extent - buttons - page().gap(),
                                               .row_height = 1.5F});
        const lay::Node changes = lay::row({lay::Node{new_player_button()}.widen(), edit_button(),
                                            lay::Node{remove_button()}.widen(0.6F)});
        return lay::column(
                   {list_extent(lay::column({list, changes.gap(0.3F).height(buttons)})),
                    table_note(tr("Each player has their own level, rules, logbook, favourite "
                                  "fleets and unfinished game."))
                        .tight()})
            .gap(0.1F);
    }

    void list_players() {
        players_ = user_data_.players().all();
        const auto current =
            std::ranges::find(players_, user_data_.players().key(), &career::Player::key);
        pager_.turn_to_item(static_cast<std::size_t>(current - players_.begin()));
    }

    Control new_player_button() {
        const auto add = [this](const career::Profile& profile, bool claim) {
            switch_.choose(user_data_.players().add(profile, claim));
            list_players();
        };
        return {.id = "new-player",
                .label = tr("New player"),
                .icon = "icon-plus",
                .press = reporting(AskName{tr("New player"), {}, add})};
    }

    Control edit_button() {
        const auto change = [this](const career::Profile& chosen, bool /*claim*/) {
            user_data_.players().change([&](career::Player& player) { player.profile = chosen; });
            list_players();
        };
        const career::Player& player = user_data_.players().current();
        return {.id = "edit-player",
                .icon = "icon-pencil",
                .tip = tr("Name and picture"),
                .press = reporting(AskName{tr("Name and picture"), player.profile, change})};
    }

    Control remove_button() {
        const auto remove = [this](Effects&) {
            switch_.remove();
            list_players();
        };
        return {.id = "remove-player",
                .label = tr("Remove"),
                .icon = "icon-trash",
                .enabled = !user_data_.players().key().empty(),
                .press = reporting(
                    Question{tr("Remove this player?"), removal_warning(), tr("Remove"), remove})};
    }

    [[nodiscard]] std::string removal_warning() const {
        return tr("{} loses their logbook, favourite fleets, lessons and unfinished games.",
                  shown_name(strings(), user_data_.players().current()));
    }

    Control learning_switch() {
        return {.id = "learning",
                .kind = Control::Kind::choice,
                .name = tr("Admiral learns my habits"),
                .value = user_data_.players().current().learning ? tr("yes") : tr("no"),
                .step = [this](int /*delta*/) {
                    user_data_.players().change([&](career::Player& owner) {
                        owner.learning = !user_data_.players().current().learning;
                    });
                }};
    }

    Control forget_button() {
        return {.id = "forget",
                .label = tr("Forget me"),
                .icon = "icon-eraser",
                .enabled = !user_data_.players().current().memory.games.empty(),
                .press = [this](Effects& effects) {
                    effects.report(
                        Question{tr("Forget your habits?"),
                                 tr("Admiral will start afresh. Your logbook stays as it is."),
                                 tr("Forget"), [this](Effects&) {
                                     user_data_.players().change(
                                         [](career::Player& owner) { owner.memory = {}; });
                                 }});
                }};
    }

    lay::Node habits() {
        const auto games = static_cast<int>(user_data_.players().current().memory.games.size());
        const lay::Node head = lay::row(
            {lay::picture(portrait_of(ai::Level::admiral)).width(page().tall ? 1.8F : 2.6F).grow(),
             lay::text(tr("What Admiral knows"), kSubheading, Align::left, Colour::red)
                 .tight()
                 .snug()
                 .widen()});
        return lay::column(
                   {head.height(page().tall ? 1.8F : 0, 3),
                    lay::text(tr("After a game, Admiral notes where your ships stood and where you "
                                 "fired, and uses that next time. It never sees the fleet that is "
                                 "in play.")),
                    lay::row(
                        {lay::text(tr("Admiral learns my habits"), kLabel).tight().snug().widen(),
                         lay::Node{learning_switch()}.width(3.4F, lay::kAny).snug()}),
                    lay::text(games == 0 ? tr("It remembers none of your games.")
                                         : strings().tr_n("It remembers {} game of yours.",
                                                          "It remembers {} games of yours.", games),
                              kLabel)
                        .tight(),
                    lay::Node{forget_button()}.width(7, lay::kAny).narrow()})
            .gap(page().tall ? 0.15F : 0.4F)
            .pad(page().tall ? 0.35F : 0.6F)
            .centred()
            .over([](Frame& frame, const Box& box) {
                frame.add(Fill{box, Colour::card, 0.85F});
                frame.outline(box, Colour::pencil, 0.035F);
            });
    }

    store::UserData& user_data_;
    PlayerSwitch switch_;
    std::vector<career::Player> players_;
    Pager pager_{ambient()};
};

}  // namespace

ScenePtr players_scene(Ambient& ambient, store::UserData& user_data, PlayerSwitch turn) {
    return std::make_unique<PlayersScene>(ambient, user_data, std::move(turn));
}

}  // namespace seabattle::ui
