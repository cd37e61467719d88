#include "ui/friends/games_scene.hpp"

#include <algorithm>

#include "base/name.hpp"
#include "online/invitation.hpp"
#include "ui/battle/overdue_card.hpp"
#include "ui/kit/layout/sheets.hpp"
#include "ui/outcomes/outcome.hpp"
#include "ui/records/pager.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/friend_words.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

bool is_open(const online::FriendGame& game) {
    return game.standing != online::Standing::over;
}

class GamesScene final : public Scene {
public:
    GamesScene(Ambient& ambient, store::UserData& data) : Scene(ambient), data_(data) { read(); }

    [[nodiscard]] std::string_view name() const override { return "games"; }
    void catch_up(Effects& /*effects*/) override { read(); }
    bool obey(Command command, Effects& /*effects*/) override { return pager_.obey(command); }

    lay::Node view() override {
        return fit_list(ambient(), [this](float extent) {
            const lay::Node list =
                entries_.empty()
                    ? lay::text(tr("No game is waiting."), kLabel, Align::centre, Colour::pencil)
                    : pager_.page_of({.items = entries_.size(),
                                      .entry =
                                          [this](std::size_t index, std::size_t number) {
                                              return row_of(entries_[index], number);
                                          },
                                      .extent = extent,
                                      .row_height = 2.4F});
            return lay::titled_page(page(), lay::title(page(), tr("Your games")),
                                    list_extent(lay::column({list})),
                                    lay::footer(page(), back_button(strings())));
        });
    }

private:
    struct Entry {
        std::string who;
        BySide<int> wins{};
        std::string standing;
        bool own_move = false;
        Time updated{};
        Action open;
        /// What dropping it means, and does.
        std::string warning;
        std::function<void()> drop;
    };

    Entry entry_of(const online::FriendGame& game) {
        const std::string name =
            tidy_name(game.hello(Side::away).value_or(online::Hello{}).name).value_or("");
        const bool own = game.standing == online::Standing::own_move;
        Entry entry{
            game.partner.empty() ? online::grouped(game.room) : friend_name(strings(), name),
            game.wins,
            own ? tr("Live: your move") : tr("Live: waiting for your friend"),
            own,
            game.updated,
            reporting(ResumeFriend{game.id()}),
            tr("It is gone from this device for good, and counts for nobody here. Your friend "
               "is not told, and may claim it."),
            [this, game] { data_.friend_saves().drop(game, game); }};
        if (game.standing == online::Standing::claimed) {
            const Question offer = offer_to_drop(strings());
            std::tie(entry.standing, entry.warning) = std::tie(offer.title, offer.detail);
        }
        return entry;
    }

    [[nodiscard]] std::string standing_of(const online::HeldDuel& held) const {
        using Step = online::HeldDuel::Step;
        switch (held.step()) {
            case Step::place:
            case Step::fire: return tr("Duel: your move");
            case Step::send: return tr("Duel: send your link");
            case Step::watch: return tr("Duel: watch the result");
            case Step::wait:
            case Step::over: break;
        }
        return tr("Duel: your friend’s move");
    }

    Entry entry_of(const online::HeldDuel& held) {
        const bool unanswered =
            held.opponent.empty() && held.side == Side::home && !held.duel.answerer;
        return {unanswered ? tr("New duel") : friend_name(strings(), held.opponent),
                held.wins(),
                standing_of(held),
                held.is_own_move(),
                held.updated,
                reporting(ToDuel{held.id()}),
                held.duel.decided
                    ? tr("It stays in the logbook, and leaves this list.")
                    : tr("It counts for nobody. If a link of it is opened later, it comes back."),
                [this, held] {
                    online::HeldDuel dropped = held;
                    dropped.shelved = true;
                    data_.duels().save(dropped, held);
                }};
    }

    void read() {
        entries_.clear();
        for (const online::FriendGame& game : data_.friend_saves().list()) {
            if (is_open(game)) {
                entries_.push_back(entry_of(game));
            }
        }
        for (const online::HeldDuel& held : data_.duels().list()) {
            if (held.is_open()) {
                entries_.push_back(entry_of(held));
            }
        }
        std::ranges::stable_sort(entries_, std::greater{}, [](const Entry& entry) {
            return std::pair{entry.own_move, entry.updated};
        });
    }

    Control drop_button(const Entry& entry, std::size_t number) {
        const auto drop = [this, remove = entry.drop](Effects&) {
            remove();
            read();
        };
        return {.id = fmt::format("drop-{}", number),
                .icon = "icon-trash",
                .tip = tr("Drop the game"),
                .press = reporting(
                    Question{tr("Drop this game?"), entry.warning, tr("Drop the game"), drop})};
    }

    lay::Node row_of(const Entry& entry, std::size_t number) {
        const std::string score = entry.wins == BySide<int>{}
                                      ? ""
                                      : fmt::format("{} : {}", entry.wins.home, entry.wins.away);
        const std::string date = date_of(strings(), entry.updated);
        const lay::Node who = lay::row(
            {lay::text(entry.who, kLabel).share(), lay::text(score, kLabel, Align::right)});
        const lay::Node how =
            lay::row({lay::text(entry.standing, kSmall, Align::left,
                                entry.own_move ? Colour::red : Colour::pencil)
                          .share(),
                      lay::text(page().tall ? date.substr(0, date.find(',')) : date, kSmall,
                                Align::right, Colour::pencil)});
        const lay::Node words =
            lay::column({who, how})
                .gap(0.05F)
                .centred()
                .unbroken()
                .pad(0.4F, 0)
                .over([](Frame& frame, const Box& box) { frame.outline(box.inset(0, 0.15F)); })
                .share()
                .acting(Control{
                    .id = fmt::format("game-{}", number),
                    .kind = Control::Kind::option,
                    .name = fmt::format("{} {}, {}, {}", entry.who, score, entry.standing, date),
                    .press = entry.open});
        return lay::row(
            {words, lay::Node{drop_button(entry, number)}.snug().width(page().target())});
    }

    store::UserData& data_;
    std::vector<Entry> entries_;
    Pager pager_{ambient()};
};

}  // namespace

OpenGames count_open_games(store::UserData& data) {
    OpenGames count;
    for (const online::FriendGame& game : data.friend_saves().list()) {
        count.all += is_open(game) ? 1 : 0;
        count.own_move += game.standing == online::Standing::own_move ? 1 : 0;
    }
    for (const online::HeldDuel& held : data.duels().list()) {
        count.all += held.is_open() ? 1 : 0;
        count.own_move += held.is_own_move() ? 1 : 0;
    }
    return count;
}

ScenePtr games_scene(Ambient& ambient, store::UserData& data) {
    return std::make_unique<GamesScene>(ambient, data);
}

}  // namespace seabattle::ui
