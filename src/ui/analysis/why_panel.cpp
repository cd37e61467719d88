#include "ui/analysis/why_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "review/messages.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/text/participants.hpp"

namespace seabattle::ui {
namespace {

constexpr Lettering kWhySentence{Face::print, 0.6F};

struct WhyPart {
    std::string name;
    std::string meaning;
    long shots = 0;

    [[nodiscard]] std::string figure() const {
        return shots == 0 ? "0" : fmt::format("{:+}", shots);
    }
    [[nodiscard]] Colour colour() const {
        if (shots == 0) {
            return Colour::pencil;
        }
        return shots > 0 ? Colour::green : Colour::red;
    }
};

std::vector<WhyPart> parts_of(const Strings& strings, const Analysis& analysis) {
    const review::Why& why = analysis.why().value();
    std::vector<WhyPart> parts{
        {strings.tr("Shooting"), strings.tr("who chose better cells"), std::lround(why.shooting)},
        {strings.tr("Placement"), strings.tr("whose fleet was harder to find"),
         std::lround(why.placement)}};
    if (analysis.record().setup.sides.away.level() == ai::Level::admiral) {
        parts.push_back({strings.tr("Memory"), strings.tr("what Admiral knew of you"),
                         std::lround(why.memory)});
    }
    parts.push_back({strings.tr("Luck"), strings.tr("all the rest"), std::lround(why.luck)});
    return parts;
}

std::string why_sentence(const Strings& strings, const Analysis& analysis) {
    using Cause = review::Why::Cause;
    const review::Why& why = analysis.why().value();
    std::string sentence = strings.tr(message_of(why, analysis.record()).pattern);
    const std::optional<Cause> remembered = why.remembered();
    const bool said = why.cause_for(Side::away) == remembered &&
                      !analysis.record().log.resigned() &&
                      game::winner_of(analysis.record()) == Side::away;
    if (!remembered || said) {
        return sentence;
    }
    return sentence + ' ' +
           (remembered == Cause::fleet ? strings.tr("Admiral recognised your fleet.")
                                       : strings.tr("Admiral knew your habits."));
}

/// Those that made a difference, the greatest first, as many as have room to stand well apart.
/// `owner` says whose they are, unless that is plain.
lay::Node parts_in_line(std::vector<WhyPart> parts, const std::string& owner) {
    std::erase_if(parts, [](const WhyPart& part) { return part.shots == 0; });
    std::ranges::stable_sort(parts, std::greater{},
                             [](const WhyPart& part) { return std::abs(part.shots); });
    if (!owner.empty() && !parts.empty()) {
        parts.front().name = owner + ": " + parts.front().name;
    }
    // Each holds the lesser ones, so that those are left out first.
    std::ranges::reverse(parts);
    lay::Node line;
    for (const WhyPart& part : parts) {
        const std::string words = part.name + ' ' + part.figure();
        line = lay::row({lay::text(words, kSmall, Align::centre, part.colour()), line.spare()})
                   .gap(0.5F)
                   .centred();
    }
    return lay::row({line.spare()}).centred().unbroken();
}

/// Its bar runs from the middle, to the end if it has `longest` shots.
lay::Node part_with_bar(const WhyPart& part, long longest) {
    const float share = static_cast<float>(part.shots) / static_cast<float>(longest);
    const lay::Node bar = lay::canvas([share, ink = part.colour()](Frame& frame, const Box& box) {
        const float middle = box.centre().x;
        const float length = share * box.w / 2;
        frame.add(
            Fill{{std::min(middle, middle + length), box.y + 0.15F, std::abs(length), box.h - 0.3F},
                 ink,
                 0.55F});
        frame.add(Stroke{{middle, box.y}, {middle, box.bottom()}, Colour::pencil, 0.04F});
    });
    return lay::column(
               {lay::row({lay::text(part.name, kLabel).share(3.3F), bar.share(3),
                          lay::text(part.figure(), kLabel, Align::right, part.colour()).share()})
                    .gap(0.1F),
                lay::text(part.meaning, kSmall, Align::left, Colour::pencil)})
        .gap(0)
        .tight();
}

class WhyCard final : public Scene {
public:
    WhyCard(Ambient& ambient, store::Players& household, std::shared_ptr<Analysis> analysis)
        : Scene(ambient), analysis_(std::move(analysis)), players_(analysis_->record()) {
        players_.introduce(analysis_->record(), household);
    }

    [[nodiscard]] std::string_view name() const override { return "why"; }
    [[nodiscard]] bool is_card() const override { return true; }

    lay::Node view() override {
        const bool earlier = why().remembered().has_value();
        const lay::Nodes halves{bars().share(3), earlier ? earlier_game() : lay::Node{}};
        return lay::card(
            page(), tr("Why it ended this way"),
            lay::column({lay::text(why_sentence(strings(), *analysis_), kBody, Align::centre),
                         page().tall ? lay::column(halves) : lay::row(halves).gap(0.6F)}),
            {done_button(strings())}, earlier ? 24 : 17);
    }

private:
    [[nodiscard]] const review::Why& why() const { return analysis_->why().value(); }

    [[nodiscard]] lay::Node bars() const {
        const std::vector<WhyPart> parts = parts_of(strings(), *analysis_);
        long longest = 10;
        for (const WhyPart& part : parts) {
            longest = std::max(longest, std::abs(part.shots));
        }
        lay::Nodes rows;
        for (const WhyPart& part : parts) {
            rows.push_back(part_with_bar(part, longest));
        }
        rows.push_back(lay::text(
            players_.is_you(Side::home)
                ? tr("In shots. A plus is in your favour.")
                : tr("In shots. A plus favours {}.", players_.name(strings(), Side::home)),
            kSmall, Align::centre, Colour::pencil));
        return lay::column(rows);
    }

    [[nodiscard]] lay::Node earlier_game() const {
        const std::optional<review::Recognition>& recognised = why().recognised;
        const lay::Node caption = lay::text(
            recognised ? strings().tr_n("Your fleet {} game earlier. The red ships had not moved.",
                                        "Your fleet {} games earlier. The red ships had not moved.",
                                        recognised->games_ago)
                       : tr("Where your ships have stood in earlier games."),
            kSmall, Align::centre);
        const lay::Node board = lay::canvas([this](Frame& frame, const Box& box) {
                                    draw_earlier_game(frame, box);
                                }).shaped(1);
        return page().tall ? lay::row({board.share(4), caption.share(3)})
                           : lay::column({board, caption}).share(1.8F);
    }

    /// The fleet that was recognised, or for a habit, where the remembered fleets lay.
    void draw_earlier_game(Frame& frame, const Box& area) const {
        const game::Record& record = analysis_->record();
        const Rules rules = record.setup.rules.ours();
        const std::optional<review::Recognition>& recognised = why().recognised;
        const BoardLayout board = BoardLayout::within(area, rules.size);
        draw_squares(frame, board);
        draw_land(frame, board, rules.land);
        if (recognised) {
            for (const Ship& ship : recognised->earlier.ships()) {
                const bool same =
                    record.setup.sides.home.fleet.value().ship_at(ship.first()) == ship;
                draw_ship(frame, board, ship, same ? Colour::red : Colour::pencil);
            }
            return;
        }
        const std::vector<ai::Encounter>& games = record.computer().memory.games;
        for (const Cell cell : rules.board()) {
            const auto times = std::ranges::count_if(games, [&](const ai::Encounter& game) {
                return game.fleet && game.rules.places_like(rules) &&
                       game.fleet->cells().contains(cell);
            });
            frame.add(Fill{board.box(cell), Colour::red,
                           0.9F * static_cast<float>(times) / static_cast<float>(games.size())});
        }
    }

    std::shared_ptr<Analysis> analysis_;
    Participants players_;
};

}  // namespace

lay::Node why_summary(const Strings& strings, const std::shared_ptr<Analysis>& analysis,
                      const Participants& players, bool with_parts) {
    lay::Nodes lines{
        lay::text(strings.tr("Working out why…"), kSmall, Align::centre, Colour::pencil)};
    if (analysis->why()) {
        const std::string owner =
            players.is_you(Side::home) ? "" : players.name(strings, Side::home);
        lines = {lay::text(why_sentence(strings, *analysis), kWhySentence, Align::centre),
                 lay::when(with_parts, parts_in_line(parts_of(strings, *analysis), owner))};
    }
    // Room for two lines, so that nothing moves when the answer comes.
    return lay::stack(
               {lay::text("1\n2", kWhySentence).hidden(), lay::column(lines).gap(0).centred()})
        .pad(0.2F, 0.05F)
        .tight()
        .share()
        .over([](Frame& frame, const Box& box) {
            frame.add(Fill{box, Colour::card, 0.7F});
            frame.outline(box, Colour::pencil, 0.03F);
        })
        .acting({.id = "why",
                 .kind = Control::Kind::option,
                 .name = strings.tr("Why it ended this way"),
                 .enabled = analysis->why().has_value(),
                 .press = reporting(Finished{Finished::Show::why, analysis->record(), analysis})});
}

ScenePtr why_card(Ambient& ambient, store::Players& household, std::shared_ptr<Analysis> analysis) {
    return std::make_unique<WhyCard>(ambient, household, std::move(analysis));
}

}  // namespace seabattle::ui
