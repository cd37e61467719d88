#include "ui/analysis/why_panel.hpp"
#include "base/utf8.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "review/messages.hpp"
#include "ui/board/board_drawing.hpp"
#include "ui/kit/draw/decor.hpp"
#include "ui/scene/buttons.hpp"
#include "ui/scene/card_layout.hpp"
#include "ui/text/participants.hpp"

namespace seabattle::ui {
namespace {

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
    if (const auto& computer = analysis.record().computer();
        computer && computer->level == ai::Level::admiral) {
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
    const bool said = why.cause_for(Side::away) == remembered && !analysis.record().log.resigned &&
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
void draw_parts_in_line(Frame& frame, Box line, std::vector<WhyPart> parts,
                        const std::string& owner) {
    const float letter_width = frame.typography.large || frame.page.low() ? 0.36F : 0.29F;
    const auto words = [](const WhyPart& part) { return part.name + ' ' + part.figure(); };
    const auto width = [&](const WhyPart& part) {
        return letter_width * static_cast<float>(characters(words(part)).size()) + 0.5F;
    };
    std::ranges::stable_sort(parts, std::greater{},
                             [](const WhyPart& part) { return std::abs(part.shots); });
    if (!owner.empty()) {
        parts.front().name = owner + ": " + parts.front().name;
    }
    std::vector<WhyPart> shown;
    float spare = line.w;
    for (const WhyPart& part : parts) {
        if (part.shots == 0 || width(part) > spare) {
            break;
        }
        shown.push_back(part);
        spare -= width(part);
    }
    line.cut_left(spare / 2);
    for (const WhyPart& part : shown) {
        frame.add(
            Text{words(part), line.cut_left(width(part)), kSmall, Align::centre, part.colour()});
    }
}

class WhyCard final : public Scene {
public:
    WhyCard(Session& session, std::shared_ptr<Analysis> analysis)
        : Scene(session), analysis_(std::move(analysis)), players_(analysis_->record()) {
        players_.introduce(analysis_->record(), session.user_data);
    }

    [[nodiscard]] std::string_view name() const override { return "why"; }
    [[nodiscard]] bool is_card() const override { return true; }

    Controls controls() override { return {in_box(layout().button(), done_button(strings()))}; }

    void draw(Frame& frame, Seconds /*ahead*/) const override {
        Box rest = layout().body;
        draw_card(frame, layout().card, tr("Why it ended this way"));
        frame.add(Text{why_sentence(strings(), *analysis_),
                       rest.cut_top(page().tall ? 2.4F : 1.6F, 0.1F), kBody, Align::centre});
        if (why().remembered()) {
            draw_earlier_game(frame, page().tall ? rest.cut_bottom(rest.h - 9.6F, 0.2F)
                                                 : rest.cut_right(8, 0.6F));
        }
        frame.add(Text{players_.is_you(Side::home) ? tr("In shots. A plus is in your favour.")
                                                   : tr("In shots. A plus favours {}.",
                                                        players_.name(strings(), Side::home)),
                       rest.cut_bottom(1.4F), kSmall, Align::centre, Colour::pencil});
        const std::vector<WhyPart> parts = parts_of(strings(), *analysis_);
        long longest = 10;
        for (const WhyPart& part : parts) {
            longest = std::max(longest, std::abs(part.shots));
        }
        Box row = rest.top_part(rest.h / static_cast<float>(parts.size()));
        for (const WhyPart& part : parts) {
            draw_part(frame, row, part,
                      static_cast<float>(part.shots) / static_cast<float>(longest));
            row = row.row(1);
        }
    }

private:
    [[nodiscard]] const review::Why& why() const { return analysis_->why().value(); }
    [[nodiscard]] CardLayout layout() const {
        const bool earlier = why().remembered().has_value();
        return CardLayout::centred(page(), earlier ? 24 : 17,
                                   page().tall ? (earlier ? 19.5F : 12) : 11.4F);
    }

    static void draw_part(Frame& frame, Box row, const WhyPart& part, float share) {
        row = Box::around(row.centre(), row.w, 1.7F);
        frame.add(Text{part.meaning, row.cut_bottom(0.75F), kSmall, Align::left, Colour::pencil});
        frame.add(Text{part.name, row.cut_left(4.4F), kLabel});
        frame.add(
            Text{part.figure(), row.cut_right(1.6F, 0.2F), kLabel, Align::right, part.colour()});
        const float middle = row.centre().x;
        const float length = share * row.w / 2;
        frame.add(
            Fill{{std::min(middle, middle + length), row.y + 0.15F, std::abs(length), row.h - 0.3F},
                 part.colour(),
                 0.55F});
        frame.add(Stroke{{middle, row.y}, {middle, row.bottom()}, Colour::pencil, 0.04F});
    }

    /// The fleet that was recognised, or for a habit, where the remembered fleets lay.
    void draw_earlier_game(Frame& frame, Box area) const {
        const game::Record& record = analysis_->record();
        const Rules& rules = record.setup.rules;
        const std::optional<review::Recognition>& recognised = why().recognised;
        const std::string caption =
            recognised ? strings().tr_n("Your fleet {} game earlier. The red ships had not moved.",
                                        "Your fleet {} games earlier. The red ships had not moved.",
                                        recognised->games_ago)
                       : tr("Where your ships have stood in earlier games.");
        const Box words = page().tall ? area.cut_right(area.w - std::min(area.h, 7.0F) - 0.4F, 0.4F)
                                      : area.cut_bottom(2.2F, 0.1F);
        frame.add(Text{caption, words, kSmall, Align::centre});
        const BoardLayout board = BoardLayout::within(area, rules.size);
        draw_squares(frame, board);
        if (recognised) {
            for (const Ship& ship : recognised->earlier.ships()) {
                const bool same =
                    record.setup.seats.home.fleet.value().ship_at(ship.first()) == ship;
                draw_ship(frame, board, ship, same ? Colour::red : Colour::pencil);
            }
            return;
        }
        const std::vector<ai::Encounter>& games = record.computer().value().memory.games;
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

Control why_button(const Strings& strings, const Box& box,
                   const std::shared_ptr<Analysis>& analysis) {
    return {.id = "why",
            .box = box,
            .kind = Control::Kind::option,
            .name = strings.tr("Why it ended this way"),
            .enabled = analysis->why().has_value(),
            .press = reporting(Finished{Finished::Show::why, analysis->record(), analysis})};
}

void draw_why(Frame& frame, const Strings& strings, const Box& box, const Analysis& analysis,
              const Participants& players) {
    frame.add(Fill{box, Colour::card, 0.7F});
    frame.outline(box, Colour::pencil, 0.03F);
    Box rest = box.inset(0.2F, 0.05F);
    const std::optional<review::Why>& why = analysis.why();
    if (!why) {
        frame.add(
            Text{strings.tr("Working out why…"), rest, kSmall, Align::centre, Colour::pencil});
        return;
    }
    if (box.w > 12 || !frame.page.tall) {
        draw_parts_in_line(frame, rest.cut_bottom(0.72F), parts_of(strings, analysis),
                           players.is_you(Side::home) ? "" : players.name(strings, Side::home));
    }
    frame.add(
        Text{why_sentence(strings, analysis), rest, box.w > 16 ? kBody : kSmall, Align::centre});
}

ScenePtr why_card(Session& session, std::shared_ptr<Analysis> analysis) {
    return std::make_unique<WhyCard>(session, std::move(analysis));
}

}  // namespace seabattle::ui
