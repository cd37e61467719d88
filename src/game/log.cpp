#include "game/log.hpp"

namespace seabattle {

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
        const std::vector<Cell>& cells =
            std::get<Called>(events_.at(events_.size() - 1).deed).cells;
        Volley volley{other(event.side)};
        for (const Answer& answer : reply->answers) {
            volley.shots.push_back({cells.at(volley.shots.size()), answer});
        }
        volleys_.push_back(std::move(volley));
    } else if (const auto* const naming = std::get_if<Named>(&event.deed)) {
        volleys_.at(volleys_.size() - 1).named = naming->decks;
    } else if (std::holds_alternative<Ended>(event.deed)) {
        endings_.push_back(events_.size());
    }
    events_.push_back(std::move(event));
}

void Log::add(const Volley& volley) {
    add({volley.shooter, Called{volley.cells()}});
    add({other(volley.shooter), Answered{volley.answers()}});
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
