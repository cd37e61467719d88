#include "ui/battle/side_panels.hpp"

#include <algorithm>

#include "ui/arms/weapon_words.hpp"
#include "ui/board/ship_row.hpp"
#include "ui/text/names.hpp"

namespace seabattle::ui {
namespace {

std::string outcome_of(const Strings& strings, std::span<const FiredShot> salvo, bool brief) {
    int hits = 0;
    int sunk = 0;
    for (const FiredShot& fired : salvo) {
        hits += fired.shot.answer.struck() ? 1 : 0;
        sunk += fired.shot.answer.length ? 1 : 0;
    }
    if (hits == 0) {
        // The weightiest of the misses.
        return name_of(strings, std::ranges::max(salvo, {}, [](const FiredShot& fired) {
                                    return fired.shot.answer.outcome;
                                }).shot.answer);
    }
    return sunk > 0 && !brief ? strings.tr("{} hit, {} sunk", hits, sunk)
                              : strings.tr_n("{} hit", "{} hits", hits);
}

constexpr float kLogLine = 0.75F;

struct LogEntry {
    Side by = Side::home;
    /// A cell, or the size of a salvo.
    std::string where;
    std::string what;
    bool salvo = false;
    bool struck = false;
    /// Its icon stands in place of `where`.
    std::optional<Weapon> weapon;
};

bool has_narrow_log(const Page& page) {
    return page.tall || page.low();
}

std::string cell_name(const Ambient& ambient, const Rules& rules, Side owner, Cell cell) {
    return Coordinates{ambient, (owner == Side::away ? rules : rules.mirrored()).size}.name(cell);
}

/// The volley, and then each deck that was named for it.
std::vector<LogEntry> entries_for(const Ambient& ambient, const Rules& rules,
                                  std::span<const FiredShot> volley) {
    const Strings& strings = ambient.strings();
    const bool narrow = has_narrow_log(ambient.page);
    const Shot& shot = volley.front().shot;
    const Side shooter = volley.front().shooter;
    const bool struck = std::ranges::any_of(
        volley, [](const FiredShot& fired) { return fired.shot.answer.struck(); });
    std::vector<LogEntry> entries;
    if (const std::optional<Strike> strike = volley.front().strike) {
        entries.push_back(
            {shooter, {}, outcome_of(strings, findings_in(volley)), true, struck, strike->weapon});
    } else if (volley.size() > 1) {
        entries.push_back({shooter, fmt::format("×{}", volley.size()),
                           outcome_of(strings, volley, narrow), true, struck});
    } else {
        entries.push_back({shooter, cell_name(ambient, rules, other(shooter), shot.cell),
                           narrow && shot.answer.length ? strings.tr("Sunk")
                                                        : name_of(strings, shot.answer, rules.miss),
                           false, struck});
    }
    for (const Cell deck : volley.back().named) {
        entries.push_back({shooter, cell_name(ambient, rules, shooter, deck), strings.tr("Named")});
    }
    return entries;
}

lay::Node log_line(const Ambient& ambient, const Participants& players, const LogEntry& entry,
                   Colour colour) {
    // A narrow log shows who fired by a portrait.
    const lay::Node who =
        has_narrow_log(ambient.page)
            ? lay::picture(players.portrait(entry.by)).width(0.7F)
            : lay::text(players.name(ambient.strings(), entry.by), kSmall, Align::right, colour)
                  .width(2.6F);
    const lay::Node where = entry.weapon ? lay::picture(icon_of(*entry.weapon), 1, colour)
                                         : lay::text(entry.where, kSmall, Align::centre, colour);
    return lay::row({who, where.width(entry.salvo && ambient.page.tall ? 1 : 1.4F),
                     lay::text(entry.what, kSmall, Align::left, entry.struck ? Colour::red : colour)
                         .share()})
        .gap(0.3F)
        .height(kLogLine);
}

}  // namespace

std::string fleet_name(const Strings& strings, const Participants& players, Side owner) {
    return players.is_you(owner) ? strings.tr("Your fleet") : players.name(strings, owner);
}

lay::Node fleet_caption(const Strings& strings, std::string name, const game::BoardView& view) {
    const Rules& rules = view.answers.rules();
    const std::string left =
        view.fleet || rules.sinking != Sinking::silent
            ? strings.tr_n("{} ship afloat", "{} ships afloat",
                           static_cast<int>(ships_afloat(view).size()))
            : strings.tr("Decks hit: {} of {}", view.answers.hits().size(), rules.decks());
    return lay::row({lay::text(std::move(name), kSubheading).share(),
                     lay::text(left, kSmall, Align::right, Colour::pencil).width(5.5F)})
        .gap(0.3F);
}

lay::Node portrait_panel(const Ambient& ambient, const lay::Node& portrait, const lay::Node& words,
                         float height) {
    // The plain font needs more of a tall page's narrow column.
    const float least = ambient.settings.plain_font ? 1.8F : 2.3F;
    return lay::row({portrait.width(ambient.page.tall ? least : height), words.share()})
        .gap(0.2F)
        .height(height);
}

lay::Node panel_line(const lay::Node& words, float panel_height) {
    return (words.spec() == nullptr ? lay::space() : words).height(panel_height / 3);
}

lay::Node score_panel(const Ambient& ambient, std::string portrait, const Observation& seen,
                      float height) {
    const Strings& strings = ambient.strings();
    const auto line = [&](std::string words) {
        return panel_line(lay::text(std::move(words), ambient.page.tall ? kSmall : kBody), height);
    };
    const int shots = seen.shots_made();
    const int hits = seen.hits().size();
    const lay::Node figures = lay::column({line(strings.tr_n("{} shot", "{} shots", shots)),
                                           line(strings.tr_n("{} hit", "{} hits", hits))});
    return portrait_panel(ambient, lay::picture(std::move(portrait)), figures.gap(0).centred(),
                          height);
}

lay::Node states_panel(const Ambient& ambient, std::string portrait, std::optional<ai::Level> level,
                       ai::State state, float height) {
    const Strings& strings = ambient.strings();
    const lay::Node face = lay::picture(std::move(portrait));
    if (level && !ai::follows_hits(*level)) {
        return portrait_panel(ambient, face, lay::text(strings.tr("fires at random")), height);
    }
    lay::Nodes lines;
    for (const ai::State each : ai::kStateWords.values()) {
        const bool present = each == state;
        const Colour colour = present ? Colour::ink : Colour::pencil;
        const auto mark = [each, present, colour](Frame& frame, const Box& line) {
            if (present) {
                frame.add(Sprite{"highlight", line.inset(-0.15F, 0), Colour::marker, 0.9F});
            }
            frame.add(Sprite{fmt::format("state-{}", ai::kStateWords.name(each)),
                             line.left_part(line.h).inset(0.1F), colour, present ? 1 : 0.6F});
        };
        const lay::Node name = lay::text(name_of(strings, each), ambient.page.tall ? kSmall : kBody,
                                         Align::left, colour);
        lines.push_back(panel_line(name.pad(height / 3 + 0.1F, 0, 0, 0).over(mark), height));
    }
    return portrait_panel(ambient, face, lay::column(std::move(lines)).gap(0), height);
}

lay::Node shot_log(const Ambient& ambient, const Participants& players, const Rules& rules,
                   std::span<const FiredShot> shots, float height) {
    const auto most = static_cast<std::size_t>(height / kLogLine + 0.01F);
    lay::Nodes lines;
    while (!shots.empty() && lines.size() < most) {
        const auto first =
            std::ranges::lower_bound(shots, shots.back().volley, {}, &FiredShot::volley);
        const Colour colour = lines.empty() ? Colour::ink : Colour::pencil;
        for (std::vector<LogEntry> entries = entries_for(ambient, rules, {first, shots.end()});
             !entries.empty() && lines.size() < most; entries.pop_back()) {
            lines.insert(lines.begin(), log_line(ambient, players, entries.back(), colour));
        }
        shots = {shots.begin(), first};
    }
    return lay::column(std::move(lines)).gap(0);
}

lay::Node speech_slip(const Page& page, std::string portrait, std::string words) {
    // On a tall page the speaker's own panel is just above.
    return lay::row({lay::when(!page.tall, lay::picture(std::move(portrait)).width(1.25F)),
                     lay::text(std::move(words), kSmall, Align::centre).share()})
        .gap(0.15F)
        .pad(0.1F, 0.04F)
        .over([](Frame& frame, const Box& box) {
            frame.add(Fill{box, Colour::card});
            frame.outline(box, Colour::pencil, 0.035F);
        });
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
            // A torpedo may have ten misses, and a radar has its square.
            const bool swept =
                fired->is_radar() || (fired->strike && fired->strike->weapon == Weapon::torpedo);
            if (swept && !fired->shot.answer.struck()) {
                continue;
            }
            frame.add(Sprite{"ring",
                             boards[other(last.shooter)].box(fired->shot.cell).scaled(1.25F),
                             Colour::flame, fired->volley == last.volley ? 1 : 0.55F});
        }
    }
}

}  // namespace seabattle::ui
