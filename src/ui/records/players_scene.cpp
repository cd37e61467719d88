#include "ui/records/players_scene.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "ui/draw/decor.hpp"
#include "ui/records/pager.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/glyphs.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"
#include "ui/widgets/text_field.hpp"

namespace seabattle::ui {
namespace {

constexpr std::size_t kPlayerRows = 7;
constexpr Box kFirstPlayer{2, 3.4F, 12, 1.5F};
constexpr Box kHabits{14.6F, 3.4F, 12.4F, 13.7F};
constexpr Box kNameCard{6.5F, 5.5F, 15, 7.6F};

class NewPlayerCard final : public Scene {
public:
    NewPlayerCard(Session& session, std::function<void(const std::string&)> add)
        : Scene(session), add_(std::move(add)) {}

    [[nodiscard]] std::string_view name() const override { return "new-player"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override {
        constexpr Box kButtons{7.5F, 10.8F, 13, 1.5F};
        return {
            field_.control({7.5F, 8.1F, 13, 1.4F}, tr("New player")),
            {.id = "cancel",
             .box = kButtons.column(0, 2, 0.6F),
             .label = tr("Cancel"),
             .shortcut = Command::back,
             .press = &Effects::close},
            {.id = "add",
             .box = kButtons.column(1, 2, 0.6F),
             .kind = Control::Kind::primary,
             .label = tr("Done"),
             .enabled = !trimmed(field_.text()).empty() && !name_refusal(strings(), field_.text()),
             .press = [this](Effects& effects) {
                 add_(field_.text());
                 effects.close();
             }}};
    }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_card(frame, kNameCard, tr("New player"));
        field_.draw(frame, {7.5F, 8.1F, 13, 1.4F}, tr("Type a name"));
        if (const std::optional<std::string> refusal = name_refusal(strings(), field_.text())) {
            frame.add(Text{*refusal, {7, 9.6F, 14, 1.1F}, kSmall, Align::centre, Colour::red});
        }
    }

private:
    std::function<void(const std::string&)> add_;
    TextField field_{store::kMaxNameCharacters};
};

class PlayersScene final : public Scene {
public:
    PlayersScene(Session& session, store::UserData& user_data)
        : Scene(session), user_data_(user_data) {
        list_players();
    }

    [[nodiscard]] std::string_view name() const override { return "players"; }

    Controls controls() override {
        Controls controls;
        for (const std::string& player : pager_.page_of(players_)) {
            controls.push_back(
                {.id = "player:" + player,
                 .box = kFirstPlayer.row(static_cast<int>(controls.size())),
                 .kind = Control::Kind::option,
                 .selected = player == user_data_.player(),
                 .press = [this, player](Effects&) { user_data_.choose_player(player); }});
        }
        pager_.add_controls(controls);
        controls.insert(controls.end(), {new_player_button(), remove_button(), learning_switch(),
                                         forget_button(), back_button(session())});
        return controls;
    }

    bool obey(Command command, Effects& /*effects*/) override { return pager_.obey(command); }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        draw_title(frame, tr("Who is playing?"));
        int index = 0;
        for (const std::string& player : pager_.page_of(players_)) {
            const Box row = kFirstPlayer.row(index++).inset(0.2F, 0.15F);
            frame.add(Sprite{"player", row.left_part(row.h)});
            frame.add(Text{shown_name(strings(), player), row.right_part(row.w - 1.4F)});
        }
        pager_.draw(frame);
        frame.add(Text{tr("Each player has a logbook, favourite fleets and an unfinished game of "
                          "their own."),
                       {7.2F, 17.9F, 19.8F, 1.5F},
                       kSmall,
                       Align::right,
                       Colour::pencil});
        draw_habits(frame);
    }

private:
    void list_players() {
        players_ = user_data_.players();
        pager_.set_count(players_.size());
        const auto current = std::ranges::find(players_, user_data_.player());
        pager_.turn_to_item(static_cast<std::size_t>(current - players_.begin()));
    }

    Control new_player_button() {
        const auto add = [this](const std::string& typed) {
            user_data_.choose_player(typed);
            list_players();
        };
        return {.id = "new-player",
                .box = under_the_list().left_part(6.8F),
                .label = tr("New player"),
                .icon = "icon-plus",
                .press = [add](Effects& effects) { effects.report(AskName{add}); }};
    }

    Control remove_button() {
        const auto remove = [this](Effects&) {
            user_data_.remove_player();
            list_players();
        };
        return {
            .id = "remove-player",
            .box = under_the_list().right_part(4.9F),
            .label = tr("Remove"),
            .icon = "icon-trash",
            .enabled = !user_data_.player().empty(),
            .press = [this, remove](Effects& effects) {
                effects.report(Question{tr("Remove this player?"),
                                        tr("{} loses their favourite fleets, habits and unfinished "
                                           "game. The logbook returns if the name is added again.",
                                           shown_name(strings(), user_data_.player())),
                                        tr("Remove"), remove});
            }};
    }

    [[nodiscard]] Box under_the_list() const {
        const int rows = static_cast<int>(pager_.page_of(players_).size());
        const bool paged = players_.size() > kPlayerRows;
        return (paged ? Box{2, 15.3F, 12} : kFirstPlayer.row(rows)).top_part(1.3F).moved(0, 0.5F);
    }

    Control learning_switch() {
        return {.id = "learning",
                .box = {22.2F, 11, 4.2F, 1.3F},
                .kind = Control::Kind::choice,
                .value = user_data_.learning() ? tr("yes") : tr("no"),
                .step = [this](int /*delta*/) { user_data_.set_learning(!user_data_.learning()); }};
    }

    Control forget_button() {
        return {.id = "forget",
                .box = {17.3F, 14.8F, 7, 1.3F},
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

    void draw_habits(Frame& frame) const {
        frame.add(Fill{kHabits, Colour::card, 0.85F});
        frame.outline(kHabits, Colour::pencil, 0.035F);
        const Box inside = kHabits.inset(0.6F);
        frame.add(Sprite{portrait_of(ai::Level::admiral), inside.left_part(3.2F).top_part(3.2F)});
        frame.add(Text{tr("What Admiral knows"), inside.right_part(7.7F).top_part(3.2F),
                       kSubheading, Align::left, Colour::red});
        frame.add(Text{tr("After a game, Admiral notes where your ships stood and where you fired, "
                          "and uses that next time. It never sees the fleet that is in play."),
                       inside.top_part(3.4F).moved(0, 3.5F), kBody, Align::top});
        frame.add(Text{tr("Admiral learns my habits"), {inside.x, 11, 7, 1.3F}, kLabel});
        const auto games = static_cast<int>(user_data_.games_remembered());
        frame.add(Text{games == 0 ? tr("It remembers none of your games.")
                                  : strings().tr_n("It remembers {} game of yours.",
                                                   "It remembers {} games of yours.", games),
                       {inside.x, 12.4F, inside.w, 1.2F},
                       kLabel});
    }

    store::UserData& user_data_;
    std::vector<std::string> players_;
    Pager pager_{kPlayerRows, {3.5F, 14.2F, 9, 1.2F}};
};

}  // namespace

ScenePtr players_scene(Session& session) {
    return std::make_unique<PlayersScene>(session, session.user_data);
}

ScenePtr name_card(Session& session, AskName ask) {
    return std::make_unique<NewPlayerCard>(session, std::move(ask.take));
}

}  // namespace seabattle::ui
