#include "ui/records/players_scene.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "ui/kit/draw/decor.hpp"
#include "ui/records/pager.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

struct PlayersLayout {
    ListLayout list;
    Box add;
    Box edit;
    Box remove;
    Box note;
    Box habits;
    Box habits_head;
    Box explanation;
    Box learning_label;
    Box learning;
    Box remembered;
    Box forget;
    Box backup;
};

PlayersLayout lay_out_players(const Page& page, std::size_t players) {
    auto [title, body, footer, back, forward] = page.parts();
    PlayersLayout layout;
    body = body.inset(0, page.tall ? 0 : 0.35F);
    layout.habits = page.tall ? body.cut_bottom(std::max(11.0F, 0.47F * body.h), 0.4F)
                              : body.cut_right(12.4F, 0.6F);

    layout.note = body.cut_bottom(1.4F, 0.1F);
    layout.backup = footer.right_part(page.tall ? footer.w - back.w - page.gap() : layout.habits.w);

    layout.list = ListLayout::within(body.top_part(body.h - page.button() - page.gap()),
                                     std::max(page.button(), 1.5F), players);
    body.cut_top(layout.list.height(), page.gap());
    layout.add = body.top_part(page.button());
    layout.remove = layout.add.cut_right(4.5F, 0.3F);
    layout.edit = layout.add.cut_right(page.button(), 0.3F);

    Box inside = layout.habits.inset(page.tall ? 0.4F : 0.6F);
    const float gap = page.tall ? 0.1F : 0.6F;
    layout.forget = Box::around(inside.cut_bottom(page.button(), gap).centre(), 7, page.button());
    layout.remembered = inside.cut_bottom(1.1F);
    layout.learning_label = inside.cut_bottom(page.button());
    layout.learning = layout.learning_label.cut_right(4.2F);
    layout.explanation = inside.cut_bottom(page.tall ? 3.9F : 4.4F, gap);
    layout.habits_head = inside;
    return layout;
}

class PlayersScene final : public Scene {
public:
    PlayersScene(Session& session, store::UserData& user_data)
        : Scene(session), user_data_(user_data) {
        list_players();
    }

    [[nodiscard]] std::string_view name() const override { return "players"; }

    void catch_up(Effects& /*effects*/) override { list_players(); }

    Controls controls() override {
        const PlayersLayout layout = lay_out();
        Controls controls;
        for (const career::Player& player : pager_.page_of(players_, layout.list)) {
            controls.push_back(
                {.id = "player:" + player.key,
                 .box = layout.list.first_row.row(static_cast<int>(controls.size())),
                 .kind = Control::Kind::option,
                 .name = shown_name(strings(), player),
                 .selected = player.key == user_data_.player(),
                 .press = [this, key = player.key](Effects&) { session().choose_player(key); }});
        }
        pager_.add_controls(controls, strings(), layout.list);
        controls.insert(
            controls.end(),
            {new_player_button(layout.add),
             edit_button(layout.edit),
             remove_button(layout.remove),
             learning_switch(layout.learning),
             forget_button(layout.forget),
             {.id = "export",
              .box = layout.backup.column(0, 2, page().gap()),
              .label = tr("Export"),
              .tip = tr("Save all players, games and settings in one file"),
              .press = [](Effects& effects) { effects.save_file(store::export_file_name()); }},
             {.id = "import",
              .box = layout.backup.column(1, 2, page().gap()),
              .label = tr("Import"),
              .tip = tr("Add an exported file to what is here"),
              .press = &Effects::open_file},
             in_box(page().parts().back, back_button(session()))});
        return controls;
    }

    bool obey(Command command, Effects& /*effects*/) override {
        return pager_.obey(command, lay_out().list);
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("Who is playing?"));
        const PlayersLayout layout = lay_out();
        int index = 0;
        for (const career::Player& player : pager_.page_of(players_, layout.list)) {
            Box row = layout.list.first_row.row(index++).inset(0.2F, 0.15F);
            frame.add(Sprite{portrait_of(player.profile), row.cut_left(row.h, 0.2F)});
            frame.add(Text{shown_name(strings(), player), row});
        }
        pager_.draw(frame, layout.list);
        frame.add(Text{tr("Each player has their own level, rules, logbook, favourite fleets and "
                          "unfinished game."),
                       layout.note, kSmall, Align::left, Colour::pencil});
        draw_habits(frame, layout);
    }

private:
    [[nodiscard]] PlayersLayout lay_out() const { return lay_out_players(page(), players_.size()); }

    void list_players() {
        players_ = user_data_.players();
        const auto current = std::ranges::find(players_, user_data_.player(), &career::Player::key);
        pager_.turn_to_item(static_cast<std::size_t>(current - players_.begin()));
    }

    Control new_player_button(const Box& box) {
        const auto add = [this](const career::Profile& profile, bool claim) {
            session().choose_player(user_data_.add_player(profile, claim));
            list_players();
        };
        return {.id = "new-player",
                .box = box,
                .label = tr("New player"),
                .icon = "icon-plus",
                .press = reporting(AskName{tr("New player"), {}, add})};
    }

    Control edit_button(const Box& box) {
        const auto change = [this](const career::Profile& chosen, bool /*claim*/) {
            user_data_.change([&](career::Player& player) { player.profile = chosen; });
            list_players();
        };
        const career::Player& player = user_data_.current();
        return {.id = "edit-player",
                .box = box,
                .icon = "icon-pencil",
                .tip = tr("Name and picture"),
                .press = reporting(AskName{tr("Name and picture"), player.profile, change})};
    }

    Control remove_button(const Box& box) {
        const auto remove = [this](Effects&) {
            session().remove_player();
            list_players();
        };
        return {.id = "remove-player",
                .box = box,
                .label = tr("Remove"),
                .icon = "icon-trash",
                .enabled = !user_data_.player().empty(),
                .press = reporting(
                    Question{tr("Remove this player?"), removal_warning(), tr("Remove"), remove})};
    }

    [[nodiscard]] std::string removal_warning() const {
        return tr("{} loses their logbook, favourite fleets, lessons and unfinished games.",
                  shown_name(strings(), user_data_.current()));
    }

    Control learning_switch(const Box& box) {
        return {.id = "learning",
                .box = box,
                .kind = Control::Kind::choice,
                .name = tr("Admiral learns my habits"),
                .value = user_data_.learning() ? tr("yes") : tr("no"),
                .step = [this](int /*delta*/) { user_data_.set_learning(!user_data_.learning()); }};
    }

    Control forget_button(const Box& box) {
        return {.id = "forget",
                .box = box,
                .label = tr("Forget me"),
                .icon = "icon-eraser",
                .enabled = user_data_.games_remembered() > 0,
                .press = [this](Effects& effects) {
                    effects.report(
                        Question{tr("Forget your habits?"),
                                 tr("Admiral will start afresh. Your logbook stays as it is."),
                                 tr("Forget"), [this](Effects&) { user_data_.forget(); }});
                }};
    }

    void draw_habits(Frame& frame, const PlayersLayout& layout) const {
        frame.add(Fill{layout.habits, Colour::card, 0.85F});
        frame.outline(layout.habits, Colour::pencil, 0.035F);
        Box head = layout.habits_head;
        frame.add(Sprite{portrait_of(ai::Level::admiral), head.cut_left(head.h, 0.3F)});
        frame.add(Text{tr("What Admiral knows"), head, kSubheading, Align::left, Colour::red});
        frame.add(Text{tr("After a game, Admiral notes where your ships stood and where you fired, "
                          "and uses that next time. It never sees the fleet that is in play."),
                       layout.explanation, kBody, Align::top});
        frame.add(Text{tr("Admiral learns my habits"), layout.learning_label, kLabel});
        const auto games = static_cast<int>(user_data_.games_remembered());
        frame.add(Text{games == 0 ? tr("It remembers none of your games.")
                                  : strings().tr_n("It remembers {} game of yours.",
                                                   "It remembers {} games of yours.", games),
                       layout.remembered, kLabel});
    }

    store::UserData& user_data_;
    std::vector<career::Player> players_;
    Pager pager_;
};

}  // namespace

ScenePtr players_scene(Session& session) {
    return std::make_unique<PlayersScene>(session, session.user_data);
}

}  // namespace seabattle::ui
