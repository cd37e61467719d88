#include "cli/network/network_game.hpp"

#include <fmt/format.h>

#include <ostream>
#include <thread>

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

online::Keeper keeper_for(const NetworkGame& game) {
    if (!game.record) {
        return {[](const auto& /*game*/) {}, [](const auto& /*game*/) {},
                [](const auto& /*record*/) {}};
    }
    const std::filesystem::path unfinished = unfinished_file(game);
    return {[unfinished](const online::FriendGame& saved) {
                write_whole(unfinished, store::friend_game_text(saved), os::Durability::buffered);
            },
            [unfinished](const auto& /*game*/) { std::filesystem::remove(unfinished); },
            [file = *game.record](const game::Record& record) {
                write_whole(file, store::record_text(record), os::Durability::flushed);
            }};
}

/// Makes a player's moves in a series, and tells it what has happened, also before a restart.
class SeriesPlayer {
public:
    explicit SeriesPlayer(const NetworkGame& game) : game_(game) {}

    [[nodiscard]] static bool has_move(const Series& series) {
        return series.phase() == Series::Phase::invited ||
               series.phase() == Series::Phase::placing || series.on_turn();
    }

    void move(Series& series) {
        series.accept();
        if (!player_) {
            const Seed seed = game_.seed.value_or(online::Secrets{series.game().secret}.seed());
            player_ = game_.make_player(series.rules().value(), seed);
            player_->start(seed, std::nullopt);
            series.place(player_->place());
        }
        if (series.on_turn()) {
            const game::Record record = tell(series);
            const game::Game game{record.setup, record.log};
            const Observation& seen = game.seen_by(Side::home);
            const std::vector<Cell> cells = player_->aim(seen, game.shots_due());
            // A liar's answers may leave no cell worth a shot.
            series.call(cells.empty() ? std::vector{seen.unshot().first()} : cells);
        }
    }

    void finish(const Series& series) {
        if (const std::optional<Fleet>& shown = series.transcript().fleet(Side::away);
            player_ && shown && !series.record().log.resigned) {
            player_->finish(game::winner_of(tell(series)) == Side::home, *shown);
        }
    }

private:
    game::Record tell(const Series& series) {
        game::Record record = series.record();
        for (; told_ < record.log.volleys.size(); ++told_) {
            const Volley& volley = record.log.volleys[told_];
            for (const Shot& shot : volley.shots) {
                volley.shooter == Side::home ? player_->hear_result(shot)
                                             : player_->hear_incoming(shot);
            }
        }
        return record;
    }

    const NetworkGame& game_;
    std::unique_ptr<Player> player_;
    std::size_t told_ = 0;
};

/// Polls until `done`, or until the other player has been away for too long.
template <typename Done>
bool wait_for(Peer& peer, std::optional<std::chrono::seconds> patience, Done done) {
    auto last_seen = net::Clock::now();
    while (peer.poll(net::Clock::now()), !done()) {
        if (const std::optional<net::Failure> failure = peer.failure()) {
            throw std::runtime_error(std::string{describe(*failure)});
        }
        last_seen = peer.presence() == Peer::Presence::here ? net::Clock::now() : last_seen;
        if (peer.presence() == Peer::Presence::left ||
            (patience && net::Clock::now() - last_seen > *patience)) {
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

Status report_ending(const game::Record& record, std::ostream& out) {
    const std::optional<Side> winner = game::winner_of(record);
    const std::optional<game::Foul> foul = record.foul();
    out << fmt::format("{} after {} shots{}\n",
                       winner ? (winner == Side::home ? "won" : "lost") : "no result",
                       game::Game{record.setup, record.log}.seen_by(Side::home).shots().size(),
                       foul ? "; " + describe(*foul) : "");
    return foul && !foul->proved() ? kForfeited : Status::ok;
}

}  // namespace

Status play_over_network(const NetworkGame& game, const Console& console) {
    Peer peer{resumed_or_fresh(game), game.dial, keeper_for(game)};
    const Series& series = peer.series();
    const auto over = [&] { return series.phase() == Series::Phase::over; };
    if (series.game().role == online::Role::host) {
        wait_for(peer, std::nullopt, [&] { return peer.entered(); });
        console.out << series.game().room << '\n'
                    << online::link_to(net::parse_url(series.game().server), series.game().room)
                    << std::endl;
        wait_for(peer, std::nullopt, [&] { return series.phase() != Series::Phase::meeting; });
    }

    SeriesPlayer player{game};
    std::optional<std::string> own_fault;
    try {
        while (wait_for(
                   peer, game.patience,
                   [&] { return over() || (!peer.failure() && SeriesPlayer::has_move(series)); }) &&
               !over()) {
            wait_out(peer, game.pause);
            peer.act([&](Series& own) { player.move(own); });
        }
        player.finish(series);
    } catch (const Forfeit& forfeit) {
        own_fault = forfeit.what();
        peer.act(&Series::resign);
    }
    // The other side has yet to check this one's fleet.
    wait_for(peer, game.patience, [&] {
        return peer.settled() || (own_fault && series.phase() < Series::Phase::battle);
    });
    peer.leave();
    if (own_fault) {
        console.err << "seabattle-cli: the player forfeits: " << *own_fault << '\n';
        return kForfeited;
    }
    if (!over() || !series.game().fleet) {
        throw std::runtime_error("the other player left before the battle");
    }
    return report_ending(series.record(), console.out);
}

}  // namespace seabattle::cli
