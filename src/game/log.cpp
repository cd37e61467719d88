#include "game/log.hpp"

#include "rules/notation.hpp"

namespace seabattle {

Volley Volley::of(Side shooter, const Called& call, const Answered& reply) {
    Volley volley{.shooter = shooter, .strike = call.strike, .decks = reply.decks};
    for (const Answer& answer : reply.answers) {
        volley.shots.push_back(
            {call.cells.at(volley.shots.size()), answer, call.strike.has_value()});
    }
    return volley;
}

void Volley::record_in(Observation& seen) const {
    if (strike) {
        seen.record_findings(findings());
        return;
    }
    for (const Shot& shot : shots) {
        seen.record(shot);
    }
}

std::string to_string(const Called& call) {
    return call.strike ? to_string(*call.strike) : to_string(call.cells);
}

Called parse_call(std::string_view text, BoardSize size) {
    if (begins_with_weapon(text)) {
        return {.strike = parse_strike(text, size)};
    }
    Called call;
    for (const std::string_view cell : split(text)) {
        call.cells.push_back(parse_cell(cell, size));
    }
    return call;
}

std::string answers_text(const Volley& volley) {
    return volley.strike ? to_string(volley.findings()) : shots_text(volley.shots);
}

Volley parse_answers(Side shooter, std::string_view text, BoardSize size) {
    return begins_with_weapon(text) ? Volley::of(shooter, parse_findings(text, size))
                                    : Volley{shooter, parse_shots(text, size)};
}

Log::Log(std::span<const Volley> volleys, std::optional<Side> resigned) {
    for (const Volley& volley : volleys) {
        add(volley);
    }
    if (resigned) {
        add({*resigned, Ended{Ending::resigned}});
    }
}

void Log::add(Event event) {
    if (const auto* const reply = std::get_if<Answered>(&event.deed)) {
        const auto& call = std::get<Called>(events_.at(events_.size() - 1).deed);
        volleys_.push_back(Volley::of(other(event.side), call, *reply));
    } else if (const auto* const naming = std::get_if<Named>(&event.deed)) {
        volleys_.at(volleys_.size() - 1).named = naming->decks;
    } else if (std::holds_alternative<Ended>(event.deed)) {
        endings_.push_back(events_.size());
    }
    events_.push_back(std::move(event));
}

void Log::add(const Volley& volley) {
    add({volley.shooter, volley.call()});
    add({other(volley.shooter), volley.reply()});
    if (!volley.named.empty()) {
        add({volley.shooter, Named{volley.named}});
    }
}

Log Log::first(std::size_t count) const {
    return Log{std::span{volleys_}.first(std::min(count, volleys_.size()))};
}

std::optional<std::pair<Side, Ended>> Log::ending(Ending how) const {
    for (const std::size_t place : endings_) {
        if (const auto& ended = std::get<Ended>(events_[place].deed); ended.how == how) {
            return std::pair{events_[place].side, ended};
        }
    }
    return std::nullopt;
}

std::optional<Side> Log::resigned() const {
    const auto found = ending(Ending::resigned);
    return found ? std::optional{found->first} : std::nullopt;
}

std::optional<game::Foul> Log::foul() const {
    const auto found = ending(Ending::foul);
    if (!found) {
        return std::nullopt;
    }
    return game::Foul{found->first, found->second.foul, found->second.detail};
}

std::optional<Side> Log::winner() const {
    std::optional<Side> winner;
    for (const std::size_t place : endings_) {
        const Side loser = events_[place].side;
        const auto& ended = std::get<Ended>(events_[place].deed);
        using Kind = game::Foul::Kind;
        if (ended.how != Ending::foul || game::Foul{loser, ended.foul}.proved() ||
            ended.foul == Kind::stalled) {
            winner = other(loser);
        } else if (winner == loser && ended.foul != Kind::unrevealed) {
            winner.reset();
        }
    }
    return winner;
}

}  // namespace seabattle
