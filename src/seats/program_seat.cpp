#include "seats/program_seat.hpp"
#include "base/name.hpp"

#include <utility>

namespace seabattle::seats {

ProgramSeat::ProgramSeat(const ProgramPtr& program, std::optional<Opening> opening)
    : leash_(program) {
    talk_.emplace(os::one_step(in_turn([opening = std::move(opening)](Program& bot, News& news) {
        bot.greet();
        if (opening) {
            bot.start(opening->seed, std::nullopt);
            news.fleet = bot.place_again(opening->fleet);
        }
    })));
}

std::function<ProgramSeat::News()> ProgramSeat::in_turn(std::function<void(Program&, News&)> talk) {
    return [program = leash_.program(), turn = turn_, talk = std::move(talk)] {
        const std::scoped_lock lock{*turn};
        News news;
        try {
            if (!program->fault()) {
                talk(*program, news);
            }
        } catch (const Forfeit&) {
            // The fault says more, and is read below.
        }
        news.name = shortened_name(program->participant().name);
        news.fault = program->fault();
        return news;
    };
}

bool ProgramSeat::ready() {
    if (std::optional<News> news = talk_ ? talk_->poll() : std::nullopt) {
        talk_.reset();
        name_ = std::move(news->name);
        fleet_ = fleet_ ? fleet_ : news->fleet;
        call_ = std::move(news->call);
        news->states.merge(states_);
        states_ = std::move(news->states);
        fault_ = std::move(news->fault);
    }
    return !talk_ && !fault_;
}

std::optional<Deed> ProgramSeat::poll(const Standpoint& point) {
    const auto tell = [&] {
        return in_turn([side = point.side, due = point.due, seen = point.seen,
                        incoming = point.incoming, log = point.log, shown = point.shown,
                        own = point.own](Program& bot, News& news) {
            news.call = bot.poll({side, due, seen, incoming, log, shown, own});
            if (const std::optional<ai::State> state = bot.state_after(seen.answers())) {
                news.states[seen.answers()] = *state;
            }
        });
    };
    if (point.log.ended()) {
        // Nobody will poll again, and nothing that it says now matters.
        if (point.shown && point.log.ending(Ending::sunk) && !std::exchange(told_the_end_, true)) {
            leash_.let_go();
            os::start_thread(tell());
        }
        return std::nullopt;
    }
    if (!ready() || point.due.kind == Due::Kind::answer) {
        return std::nullopt;
    }
    if (call_) {
        return std::exchange(call_, std::nullopt);
    }
    if (point.due.kind != Due::Kind::nothing || heard_ != point.log.events().size()) {
        heard_ = point.log.events().size();
        talk_.emplace(os::one_step(tell()));
    }
    return std::nullopt;
}

std::optional<ai::State> ProgramSeat::state_after(std::size_t answers) const {
    const auto later = states_.upper_bound(answers);
    return later == states_.begin() ? std::nullopt : std::optional{std::prev(later)->second};
}

}  // namespace seabattle::seats
