#include "ui/records/history_tab.hpp"

#include <array>

#include "ui/text/friend_words.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

/// A game is one line of a table, or on a phone two lines with no heads.
bool games_in_table(const Page& page) {
    return !page.tall && !page.low();
}

struct GameRow {
    lay::Node when;
    lay::Node portrait;
    lay::Node opponent;
    lay::Node rules;
    lay::Node star;
    lay::Node result;
    lay::Node shots;
    lay::Node marks;

    [[nodiscard]] lay::Node in_one_line() const {
        return lay::row({when.snug().share(5.6F), portrait.width(1),
                         opponent.snug().pad(0, 0, 0.2F, 0).share(4.7F), rules.snug().share(3.8F),
                         star.width(0.7F), result.share(4.4F), shots.share(1.9F),
                         marks.share(1.1F)})
            .gap(0.2F)
            .pad(0.3F, 0)
            .unbroken();
    }

    [[nodiscard]] lay::Node in_two_lines() const {
        const lay::Node upper =
            lay::row({opponent.share(4), star.width(0.7F), result.share(4.4F), marks.share(1.6F)});
        const lay::Node lower = lay::row({when.share(5.3F), rules.share(3), shots.share(3.3F)});
        return lay::row({portrait.width(1.3F),
                         lay::column({upper.gap(0.2F), lower.gap(0.35F)}).gap(0).centred()})
            .gap(0.2F)
            .pad(0.1F)
            .unbroken();
    }
};

struct GameMark {
    const char* icon = "";
    std::string meaning;
    bool applies = false;
};

std::array<GameMark, 4> marks_of(const Strings& strings, const career::Summary& game) {
    return {{{"icon-bulb", strings.tr("with hints"), game.assisted},
             {"icon-pencil", strings.tr("on paper"), game.on_paper},
             {"icon-flag", strings.tr("a challenge"), game.purpose == game::Purpose::challenge},
             {"icon-undo", strings.tr("practice"), game.purpose == game::Purpose::practice}}};
}

std::string result_of(const Strings& strings, const career::Summary& game) {
    if (game.undecided) {
        return strings.tr("abandoned");
    }
    if (!game.level && !game.friend_name && !game.program_name) {
        return strings.tr("player {} won", game.won ? 1 : 2);
    }
    if (game.won) {
        return game.claimed ? strings.tr("unproven win") : strings.tr("victory");
    }
    return game.resigned ? strings.tr("you resigned") : strings.tr("defeat");
}

std::string opponent_in(const Strings& strings, const career::Summary& game) {
    if (game.friend_name) {
        return friend_name(strings, *game.friend_name);
    }
    if (game.program_name) {
        return program_name(strings, *game.program_name);
    }
    return game.level ? name_of(strings, *game.level) : strings.tr("Two players");
}

std::string row_in_words(const Strings& strings, const career::Summary& game) {
    std::string words =
        fmt::format("{}, {}, {}, {}, {}", date_of(strings, game.ended), opponent_in(strings, game),
                    label_of(strings, game.rules), result_of(strings, game),
                    strings.tr_n("{} shot", "{} shots", game.shots));
    for (const GameMark& mark : marks_of(strings, game)) {
        words += mark.applies ? ", " + mark.meaning : "";
    }
    return words;
}

GameRow row_of_game(const Strings& strings, const career::Summary& game, bool table) {
    const auto detail = [&](std::string words, Align align = Align::left) {
        return table ? lay::text(std::move(words), kBody, align)
                     : table_note(std::move(words), align);
    };
    Colour ink = Colour::ink;
    if (game.level || game.program_name || (game.friend_name && !game.undecided)) {
        ink = game.won ? Colour::green : Colour::red;
    }
    lay::Nodes marks{lay::space()};
    for (const GameMark& mark : marks_of(strings, game)) {
        marks.push_back(lay::when(mark.applies, lay::icon(mark.icon, 0.7F, Colour::pencil)));
    }
    return {
        detail(date_of(strings, game.ended)),
        lay::picture(game.level || game.program_name ? portrait_of(game.level) : "icon-people"),
        lay::text(opponent_in(strings, game)),
        detail(label_of(strings, game.rules)),
        lay::picture("star", 1, ink).hidden(ink != Colour::green),
        lay::text(result_of(strings, game), kBody, Align::left, ink),
        detail(table ? std::to_string(game.shots) : strings.tr_n("{} shot", "{} shots", game.shots),
               Align::right),
        lay::row(marks).gap(0.05F).packed(lay::Anchor::end, lay::Anchor::middle)};
}

lay::Node heads_of_games(const Strings& strings) {
    return GameRow{table_note(strings.tr("When")),
                   lay::space(),
                   table_note(strings.tr("Opponent")),
                   table_note(strings.tr("Rules")),
                   lay::space(),
                   table_note(strings.tr("Result")),
                   table_note(strings.tr("Shots"), Align::right),
                   lay::space()}
        .in_one_line();
}

}  // namespace

lay::Node HistoryTab::entry(const career::Summary& game, std::size_t number) const {
    const bool table = games_in_table(ambient_.page);
    const GameRow row = row_of_game(ambient_.strings(), game, table);
    return (table ? row.in_one_line() : ruled_off(row.in_two_lines(), 0.015F))
        .acting({.id = fmt::format("game-{}", number),
                 .kind = Control::Kind::option,
                 .name = row_in_words(ambient_.strings(), game),
                 .press = [this, game](Effects& effects) { open_(game, effects); }});
}

lay::Node HistoryTab::node(float extent) {
    const Strings& strings = ambient_.strings();
    const Page& page = ambient_.page;
    const lay::Node list =
        pager_.page_of({.items = games_.size(),
                        .entry = [this](std::size_t game,
                                        std::size_t number) { return entry(games_[game], number); },
                        .extent = extent,
                        .row_height = page.tall ? 1.9F : 0,
                        .columns = page.low() ? 2 : 1,
                        .buttons_under = page.tall});
    if (games_.empty()) {
        return empty_tab(strings.tr("Every game that you finish will be written here."));
    }
    const lay::Node hint = table_note(strings.tr("Choose a game to open it."));
    lay::Nodes legend;
    for (const GameMark& mark : marks_of(strings, {})) {
        legend.push_back(
            lay::row({lay::icon(mark.icon, 0.65F, Colour::pencil), table_note(mark.meaning)})
                .gap(0.15F)
                .widen());
    }
    const lay::Node head =
        games_in_table(page) ? heads_of_games(strings) : lay::when(page.tall, hint);
    const lay::Node key = lay::grid(page.tall ? 2 : 4, legend).gap(0.3F, 0).widen(2);
    return lay::column(
               {ruled_off(head).tight(), list_extent(list),
                lay::row({lay::when(!page.tall, hint.pad(0.3F, 0).widen()), key}).unbroken()})
        .gap(0.1F);
}

}  // namespace seabattle::ui
