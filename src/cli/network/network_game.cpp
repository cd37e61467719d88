#include "cli/network/network_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <thread>

#include "base/name.hpp"
#include "game/game.hpp"
#include "online/invitation.hpp"
#include "online/peer.hpp"
#include "online/secrets.hpp"
#include "os/draft.hpp"
#include "rules/rules_notation.hpp"
#include "store/formats.hpp"

namespace seabattle::cli {
namespace {

using online::Peer;
using online::Series;

/// Beside the record. The name differs with the command, so that another game never replaces it.
std::filesystem::path unfinished_file(const NetworkGame& game) {
    const std::optional<online::Hello> hello = game.fresh.hello(Side::home);
    const std::string command =
        game.fresh.server + (hello ? to_string(hello->rules) : game.fresh.room);
    std::filesystem::path file = std::filesystem::absolute(game.record.value());
    return file += fmt::format(".{}.unfinished", hex_digest(command).substr(0, 8));
}

online::FriendGame resumed_or_fresh(const NetworkGame& game) {
    try {
        const auto text = game.record ? store::read_document(unfinished_file(game)) : std::nullopt;
        return text ? store::parse_friend_game(*text) : game.fresh;
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("{}: {}", unfinished_file(game).string(), error.what()));
    }
}

void write_whole(const std::filesystem::path& file, std::string_view text,
                 os::Durability durability) {
    try {
        const std::filesystem::path place = std::filesystem::absolute(file);
        os::remove_dead_drafts(place.parent_path());
        os::replace_file(place, text, place.parent_path(), durability);
    } catch (const std::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot write {}: {}", file.string(), error.code().message()));
    }
}

online::PeerStorage storage_for(const NetworkGame& game) {
    if (!game.record) {
        return {[](const auto& /*game*/) {}, [](const auto& /*game*/) {},
                [](const auto& /*record*/) {}};
    }
    const std::filesystem::path unfinished = unfinished_file(game);
    return {[unfinished](const online::FriendGame& saved) {
                write_whole(unfinished, store::friend_game_text(saved), os::Durability::flushed);
            },
            [unfinished](const auto& /*game*/) { std::filesystem::remove(unfinished); },
            [file = *game.record](const game::Record& record) {
                write_whole(file, store::record_text(record), os::Durability::flushed);
            }};
}

/// A bot that waits before each volley, so the answer before it has gone out by then.
class UnhurriedSeat final : public seats::Seat {
public:
    UnhurriedSeat(seats::BotPtr bot, std::chrono::milliseconds pause)
        : bot_(std::move(bot)), pause_(pause) {}

    [[nodiscard]] seats::Participant participant() const override { return bot_->participant(); }

    std::optional<Deed> poll(const seats::Standpoint& point) override {
        if (point.due.kind != Due::Kind::call) {
            ready_at_.reset();
        } else if (!ready_at_ || net::Clock::now() < *ready_at_) {
            ready_at_ =
                ready_at_.value_or(net::Clock::now() + pause_ + std::chrono::milliseconds{1});
            return std::nullopt;
        }
        std::optional<Deed> deed = bot_->poll(point);
        if (deed && std::holds_alternative<Ended>(*deed)) {
            forfeit = std::get<Ended>(*deed).detail;
        }
        return deed;
    }

    std::optional<std::string> forfeit;

private:
    seats::BotPtr bot_;
    std::chrono::milliseconds pause_;
    std::optional<net::Clock::time_point> ready_at_;
};

/// Polls until `done`, or until the other player's move has been due for too long.
template <typename Done>
bool wait_for(Peer& peer, std::optional<std::chrono::seconds> patience, Done done) {
    while (peer.poll(net::Clock::now()), !done()) {
        if (const std::optional<net::Failure> failure = peer.failure()) {
            throw std::runtime_error(std::string{describe(*failure)});
        }
        // The clock counts whole seconds, and even with no patience an answer takes a moment.
        if (patience && peer.series().awaited() == Side::away &&
            peer.waited() >= std::max(*patience, std::chrono::seconds{1})) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
    return true;
}

void wait_out(Peer& peer, std::chrono::milliseconds time) {
    const auto end = net::Clock::now() + time;
    wait_for(peer, std::nullopt, [&] { return net::Clock::now() >= end; });
}

/// Throws Forfeit. A program gives the game its name, unless the game has one.
seats::BotPtr started_bot(const NetworkGame& game, online::FriendGame& own, const Rules& rules) {
    const Seed seed = game.seed.value_or(online::Secrets{own.secret}.seed());
    seats::BotPtr bot = game.make_bot(rules, seed);
    bot->start(seed, std::nullopt);
    own.name = own.name.empty() ? shortened_name(bot->participant().name) : own.name;
    return bot;
}

/// Plays until the game is over or claimed, or the other player has left before it began.
void play_battle(const NetworkGame& game, Peer& peer) {
    const Series& series = peer.series();
    const bool in_time = wait_for(peer, game.patience, [&] {
        if (series.table() && !peer.failure()) {
            series.table()->pump();
            peer.flush();
        }
        return series.phase() == online::Phase::over ||
               (!series.table() && peer.presence() == online::Presence::left);
    });
    if (!in_time) {
        peer.claim(game.patience);
    }
}

/// Returns why the bot forfeited, if it did. It may have been started already.
std::optional<std::string> play_with(seats::BotPtr bot, const NetworkGame& game, Peer& peer) {
    const Series& series = peer.series();
    try {
        wait_out(peer, game.pause);
        online::FriendGame named = series.game();
        bot = bot ? bot : started_bot(game, named, series.rules().value());
        const Fleet fleet = bot->place();
        const auto seat = std::make_shared<UnhurriedSeat>(bot, game.pause);
        peer.act([&](Series& own) {
            own.game().name = named.name;
            own.accept();
            own.hand_to(seat);
            own.place(fleet);
        });
        play_battle(game, peer);
        return seat->forfeit;
    } catch (const seats::Forfeit& forfeit) {
        if (series.phase() == online::Phase::battle) {
            series.table()->submit(Side::home, Ended{Ending::resigned});
            play_battle(game, peer);
        }
        return forfeit.what();
    }
}

Status report_forfeit(std::string_view reason, const Console& console) {
    console.err << "seabattle-cli: the player forfeits: " << reason << '\n';
    return kForfeited;
}

Status report_ending(const game::Record& record, std::ostream& out) {
    const std::optional<Side> winner = game::winner_of(record);
    const std::optional<game::Foul> foul = record.foul();
    out << fmt::format("{} after {} shots{}\n",
                       winner ? (winner == Side::home ? "won" : "lost") : "no result",
                       game::Game{record.setup, record.log}.seen_by(Side::home).shots_made(),
                       foul ? "; " + describe(*foul) + (foul->proved() ? "" : " (unproven)") : "");
    return foul && !foul->proved() ? kForfeited : Status::ok;
}

}  // namespace

Status play_over_network(const NetworkGame& game, const Console& console) {
    online::FriendGame own = resumed_or_fresh(game);
    seats::BotPtr bot;
    // A host says hello before it has a guest.
    if (const std::optional<online::Hello> hello = own.hello(Side::home);
        hello && own == game.fresh) {
        try {
            bot = started_bot(game, own, hello->rules);
        } catch (const seats::Forfeit& forfeit) {
            return report_forfeit(forfeit.what(), console);
        }
        online::offer(own, hello->rules);
    }
    const online::PeerStorage storage = storage_for(game);
    Peer peer{own, game.dial, storage};
    const Series& series = peer.series();
    const auto over = [&] { return series.phase() == online::Phase::over; };
    if (series.game().role == online::Role::host) {
        wait_for(peer, std::nullopt, [&] { return peer.entered(); });
        console.out << series.game().room << '\n'
                    << online::link_to(net::parse_url(series.game().server), series.game().room)
                    << std::endl;
        wait_for(peer, std::nullopt, [&] { return series.phase() != online::Phase::meeting; });
    }

    const bool met =
        wait_for(peer, game.patience, [&] { return series.phase() != online::Phase::meeting; });
    const std::optional<std::string> own_fault =
        met && !over() ? play_with(bot, game, peer) : std::nullopt;
    // The other side has yet to check this one's fleet, and to sign the end.
    wait_for(peer, game.patience, [&] { return !over() || peer.settled(); });
    peer.leave();
    // A false answer may be what the program could not make sense of.
    if (own_fault && !series.foul().value_or(game::Foul{}).proved()) {
        return report_forfeit(*own_fault, console);
    }
    if (!over() && peer.status().late) {
        storage.drop(series.game());
        console.out << "no result; the other side stopped playing, but this one had kept it "
                       "waiting first\n";
        return kForfeited;
    }
    if (!over() || !series.game().fleet) {
        throw std::runtime_error(
            met ? "the other player left before the battle, or kept it waiting"
                : "the host did not come: there is no game with this code now");
    }
    return report_ending(series.record(), console.out);
}

}  // namespace seabattle::cli
