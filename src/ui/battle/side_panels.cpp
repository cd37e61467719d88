#include "ui/battle/side_panels.hpp"

#include <algorithm>

#include "ui/board/board_drawing.hpp"
#include "ui/board/ship_row.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

/// Draws the portrait and returns the first of the three lines beside it.
Box draw_portrait(Frame& frame, Box panel, std::string portrait) {
    const float side = std::min(panel.h, panel.w / 2.5F);
    frame.add(
        Sprite{std::move(portrait), Box::around(panel.cut_left(side, 0.2F).centre(), side, side)});
    return panel.top_part(panel.h / 3);
}

std::string outcome_of(const Strings& strings, std::span<const FiredShot> salvo, bool brief) {
    int hits = 0;
    int sunk = 0;
    for (const FiredShot& fired : salvo) {
        hits += fired.shot.answer.struck() ? 1 : 0;
        sunk += fired.shot.answer.length ? 1 : 0;
    }
    if (hits == 0) {
        return name_of(strings, Answer::miss());
    }
    return sunk > 0 && !brief ? strings.tr("{} hit, {} sunk", hits, sunk)
                              : strings.tr_n("{} hit", "{} hits", hits);
}

}  // namespace

std::string fleet_name(const Strings& strings, const Participants& players, Side owner) {
    return players.is_you(owner) ? strings.tr("Your fleet") : players.name(strings, owner);
}

void draw_place(Frame& frame, const Session& session, const Participants& players, Side owner,
                const BattleLayout::Place& place, const game::BoardView& view,
                std::optional<Cell> pointed) {
    const Strings& strings = session.strings();
    const Rules& rules = view.answers.rules();
    const std::string name = fleet_name(strings, players, owner);
    if (place.ship_list.h > 0) {
        draw_ship_list(frame, place.ship_list, view);
    }
    if (place.small) {
        draw_squares(frame, place.board);
        frame.add(Text{name, place.caption, {Face::script, 0.85F}});
        return;
    }
    draw_grid(frame, place.board, Coordinates{session, rules.size}, pointed);
    const std::string left =
        view.fleet || rules.sinking != Sinking::silent
            ? strings.tr_n("{} ship afloat", "{} ships afloat",
                           static_cast<int>(ships_afloat(view).size()))
            : strings.tr("Decks hit: {} of {}", view.answers.hits().size(), rules.decks());
    Box caption = place.caption;
    frame.add(Text{left, caption.cut_right(5.8F), kSmall, Align::right, Colour::pencil});
    frame.add(Text{name, caption, kSubheading});
}

void draw_score(Frame& frame, const Box& panel, const Strings& strings, std::string portrait,
                const Observation& seen) {
    const Box line = draw_portrait(frame, panel, std::move(portrait));
    const Lettering lettering = frame.page.tall ? kSmall : kBody;
    const auto shots = static_cast<int>(seen.shots().size());
    const int hits = seen.hits().size();
    frame.add(Text{strings.tr_n("{} shot", "{} shots", shots), line, lettering});
    frame.add(Text{strings.tr_n("{} hit", "{} hits", hits), line.row(1), lettering});
    if (shots > 0) {
        frame.add(Text{strings.tr("hit rate {}%", (100 * hits + shots / 2) / shots), line.row(2),
                       lettering});
    }
}

void draw_states(Frame& frame, const Box& panel, const Strings& strings, ai::Level level,
                 std::string portrait, ai::State state) {
    const Box first = draw_portrait(frame, panel, std::move(portrait));
    if (!ai::follows_hits(level)) {
        frame.add(Text{strings.tr("fires at random"), {first.x, first.y, first.w, 3 * first.h}});
        return;
    }
    for (const ai::State each : ai::kStateWords.values()) {
        const Box line = first.row(static_cast<int>(each));
        const Colour colour = each == state ? Colour::ink : Colour::pencil;
        if (each == state) {
            frame.add(Sprite{"highlight", line.inset(-0.15F, 0), Colour::marker, 0.9F});
        }
        frame.add(Sprite{fmt::format("state-{}", ai::kStateWords.name(each)),
                         line.left_part(line.h).inset(0.1F), colour, each == state ? 1 : 0.6F});
        frame.add(Text{name_of(strings, each), line.right_part(line.w - line.h - 0.1F),
                       frame.page.tall ? kSmall : kBody, Align::left, colour});
    }
}

void draw_log(Frame& frame, const Box& panel, const Strings& strings, const Participants& players,
              const Coordinates& coordinates, std::span<const FiredShot> shots) {
    constexpr float kLine = 0.75F;
    const auto lines = static_cast<std::size_t>(panel.h / kLine + 0.01F);
    const bool narrow = frame.page.tall || frame.page.low();
    std::vector<std::span<const FiredShot>> volleys;
    while (!shots.empty() && volleys.size() < lines) {
        const auto first =
            std::ranges::lower_bound(shots, shots.back().volley, {}, &FiredShot::volley);
        volleys.emplace(volleys.begin(), first, shots.end());
        shots = {shots.begin(), first};
    }
    Box line = panel.top_part(kLine);
    for (const std::span<const FiredShot>& volley : volleys) {
        const Colour colour = &volley == &volleys.back() ? Colour::ink : Colour::pencil;
        const Shot& shot = volley.front().shot;
        const bool salvo = volley.size() > 1;
        const bool struck = std::ranges::any_of(
            volley, [](const FiredShot& fired) { return fired.shot.answer.struck(); });
        const Side shooter = volley.front().shooter;
        Box rest = line;
        // A narrow log shows who fired by a portrait.
        if (narrow) {
            frame.add(Sprite{players.portrait(shooter), rest.cut_left(kLine).inset(0.03F)});
        } else {
            frame.add(Text{players.name(strings, shooter), rest.cut_left(2.6F, 0.1F), kSmall,
                           Align::right, colour});
        }
        frame.add(Text{salvo ? fmt::format("×{}", volley.size()) : coordinates.name(shot.cell),
                       rest.cut_left(salvo && frame.page.tall ? 1 : 1.4F, 0.28F), kSmall,
                       Align::centre, colour});
        const bool brief = narrow && shot.answer.length;
        const std::string answer = brief ? strings.tr("Sunk") : name_of(strings, shot.answer);
        frame.add(Text{salvo ? outcome_of(strings, volley, narrow) : answer, rest, kSmall,
                       Align::left, struck ? Colour::red : colour});
        line = line.row(1);
    }
}

void draw_speech(Frame& frame, Box box, std::string portrait, std::string words) {
    frame.add(Fill{box, Colour::card});
    frame.outline(box, Colour::pencil, 0.035F);
    // On a tall page the speaker's own panel is just above.
    if (box.w > 8) {
        const float side = std::min(box.h, 1.45F);
        frame.add(Sprite{std::move(portrait),
                         Box::around(box.cut_left(side).centre(), side, side).inset(0.1F)});
    }
    frame.add(Text{std::move(words), box.inset(0.1F, 0.02F), kSmall, Align::centre});
}

void draw_shout(Frame& frame, std::string words, const Box& cell) {
    constexpr float kWidth = 6.6F;
    const float middle = std::clamp(cell.centre().x, frame.page.inner().x + kWidth / 2 - 0.3F,
                                    frame.page.with_wings().right() - kWidth / 2 - 0.5F);
    const Box slip = Box::around({middle, cell.y - 1.5F}, kWidth, 1.25F);
    frame.add(Fill{slip, Colour::card});
    frame.outline(slip, Colour::red);
    frame.add(Text{
        std::move(words), slip.inset(0.2F, 0), {Face::script, 0.95F}, Align::centre, Colour::red});
}

void draw_last_shots(Frame& frame, const BySide<BoardLayout>& boards,
                     std::span<const FiredShot> shots) {
    auto fired = shots.rbegin();
    for (int turn = 0; turn < 2 && fired != shots.rend(); ++turn) {
        const FiredShot& last = *fired;
        for (; fired != shots.rend() && fired->shooter == last.shooter; ++fired) {
            frame.add(Sprite{"ring",
                             boards[other(last.shooter)].box(fired->shot.cell).scaled(1.25F),
                             Colour::flame, fired->volley == last.volley ? 1 : 0.55F});
        }
    }
}

}  // namespace seabattle::ui
