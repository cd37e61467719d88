#include "ui/records/history_tab.hpp"

#include <array>

#include "ui/text/friend_words.hpp"
#include "ui/text/names.hpp"
#include "ui/text/record_words.hpp"

namespace seabattle::ui {
namespace {

/// One line of a table on a wide page, and two lines on a tall one.
struct GameRow {
    Box when;
    Box portrait;
    Box opponent;
    Box rules;
    Box star;
    Box result;
    Box shots;
    Box marks;
};

GameRow lay_out_game(const Page& page, Box row) {
    if (!page.tall) {
        row = row.inset(0.3F, 0);
        return {row.cut_left(5.4F, 0.3F), row.cut_left(1, 0.2F),
                row.cut_left(4),          row.cut_left(4.2F),
                row.cut_left(0.7F, 0.2F), row.cut_left(4.4F),
                row.cut_left(1.7F, 0.5F), row};
    }
    GameRow parts;
    row = row.inset(0.1F);
    parts.portrait = row.cut_left(1.3F, 0.2F);
    Box upper = row.cut_top(0.9F);
    parts.opponent = upper.cut_left(3.8F);
    parts.star = upper.cut_left(0.7F, 0.1F);
    parts.marks = upper.cut_right(2.2F);
    parts.result = upper;
    parts.when = row.cut_left(4.6F, 0.35F);
    parts.shots = row.cut_right(3.3F);
    parts.rules = row;
    return parts;
}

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
    if (!game.level && !game.friend_name) {
        return strings.tr("player {} won", game.won ? 1 : 2);
    }
    if (game.won) {
        return strings.tr("victory");
    }
    return game.resigned ? strings.tr("you resigned") : strings.tr("defeat");
}

std::string opponent_in(const Strings& strings, const career::Summary& game) {
    if (game.friend_name) {
        return friend_name(strings, *game.friend_name);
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

void draw_game_row(Frame& frame, const Strings& strings, GameRow row, const career::Summary& game) {
    const bool tall = frame.page.tall;
    const auto detail = [&](std::string text, const Box& box, Align align) {
        frame.add(tall ? table_note(std::move(text), box, align)
                       : Text{std::move(text), box, kBody, align});
    };
    detail(date_of(strings, game.ended), row.when, Align::left);
    detail(label_of(strings, game.rules), row.rules, Align::left);
    detail(tall ? strings.tr_n("{} shot", "{} shots", game.shots) : std::to_string(game.shots),
           row.shots, Align::right);
    frame.add(table_icon(game.level ? portrait_of(*game.level) : "icon-people", row.portrait));
    frame.add(Text{opponent_in(strings, game), row.opponent});
    Colour ink = Colour::ink;
    if (game.level || (game.friend_name && !game.undecided)) {
        ink = game.won ? Colour::green : Colour::red;
    }
    if (ink == Colour::green) {
        frame.add(table_icon("star", row.star, ink));
    }
    frame.add(Text{result_of(strings, game), row.result, kBody, Align::left, ink});
    for (const GameMark& mark : marks_of(strings, game)) {
        if (mark.applies) {
            frame.add(table_icon(mark.icon, row.marks.cut_right(0.7F, 0.05F), Colour::pencil));
        }
    }
}

}  // namespace

HistoryTab::Layout HistoryTab::lay_out(Box area) const {
    Layout layout;
    const Page& page = session_.page;
    layout.head = area.cut_top(0.9F, 0.1F);
    layout.legend = area.cut_bottom(page.tall ? 1.5F : 0.7F, 0.1F);
    layout.hint = page.tall ? layout.head : layout.legend.cut_left(8.2F).inset(0.3F, 0);
    layout.list = ListLayout::within(area, page.tall ? 1.9F : 1.14F, games_.size());
    if (!page.tall) {
        // The footer has room for the buttons.
        layout.list.rows = ListLayout::within(area, layout.list.first_row.h, 0).rows;
        layout.list.buttons = page.parts().footer.right_part(6.9F * page.button());
    }
    return layout;
}

void HistoryTab::add_controls(Controls& controls, const Box& area) {
    const ListLayout list = lay_out(area).list;
    int row = 0;
    for (const career::Summary& game : pager_.page_of(games_, list)) {
        controls.push_back({.id = fmt::format("game-{}", row + 1),
                            .box = list.first_row.row(row),
                            .kind = Control::Kind::option,
                            .name = row_in_words(session_.strings(), game),
                            .press = [this, game](Effects& effects) { open_(game, effects); }});
        ++row;
    }
    pager_.add_controls(controls, session_.strings(), list);
}

void HistoryTab::draw(Frame& frame, const Box& area) const {
    const Strings& strings = session_.strings();
    if (games_.empty()) {
        draw_empty_tab(frame, area, strings.tr("Every game that you finish will be written here."));
        return;
    }
    const Page& page = session_.page;
    const Layout layout = lay_out(area);
    if (!page.tall) {
        const GameRow head = lay_out_game(page, layout.head);
        frame.add(table_note(strings.tr("When"), head.when));
        frame.add(table_note(strings.tr("Opponent"), head.opponent));
        frame.add(table_note(strings.tr("Rules"), head.rules));
        frame.add(table_note(strings.tr("Result"), head.result));
        frame.add(table_note(strings.tr("Shots"), head.shots.right_part(3), Align::right));
    }
    rule_off(frame, layout.head);
    int index = 0;
    for (const career::Summary& game : pager_.page_of(games_, layout.list)) {
        const Box row = layout.list.first_row.row(index++);
        draw_game_row(frame, strings, lay_out_game(page, row), game);
        if (page.tall) {
            rule_off(frame, row, 0.015F);
        }
    }
    pager_.draw(frame, layout.list);

    frame.add(table_note(strings.tr("Choose a game to open it."), layout.hint));
    const int across = page.tall ? 2 : 4;
    index = 0;
    for (const GameMark& mark : marks_of(strings, {})) {
        Box place =
            layout.legend.top_part(0.75F).row(index / across).column(index % across, across);
        frame.add(table_icon(mark.icon, place.cut_left(0.65F, 0.15F), Colour::pencil));
        frame.add(table_note(mark.meaning, place));
        ++index;
    }
}

}  // namespace seabattle::ui
