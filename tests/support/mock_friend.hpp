#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ai/computer.hpp"
#include "game/game.hpp"
#include "online/invitation.hpp"
#include "online/peer.hpp"
#include "online/secrets.hpp"
#include "rules/notation.hpp"
#include "store/formats.hpp"
#include "support/mock_network.hpp"

namespace seabattle::testing {

inline net::Url mock_server() {
    return net::parse_url("ws://127.0.0.1:8080");
}

/// The same new game with secrets that follow from a seed, so that a test replays.
inline online::FriendGame seeded(online::FriendGame game, Seed seed) {
    const std::optional<Rules> rules = online::Series{game}.rules();
    game.secret = hex_digest(to_string(seed) + game.name);
    game.ticket = game.secret.substr(game.ticket.size());
    game.secret = hex_digest(game.secret);
    if (rules) {
        online::offer(game, *rules);
    }
    return game;
}

/// Of a battle that has begun.
inline const game::Game& game_of(const online::Series& series) {
    return series.table()->game();
}

inline bool on_turn(const online::Series& series) {
    return series.table() &&
           (game_of(series).due().is(Due::Kind::call, Side::home) ||
            game_of(series).due().is(Due::Kind::name, Side::home)) &&
           !series.transcript().has_untaken(Side::home);
}

inline void resign(online::Series& series) {
    if (series.table()) {
        series.table()->submit(Side::home, Ended{Ending::resigned});
    }
}

/// Whatever move is a quick computer's to make.
inline void move_for(online::Series& series, Seed seed) {
    const ai::Computer computer{ai::Level::cadet, seed};
    series.accept();
    if (series.phase() == online::Phase::placing) {
        series.place(computer.place(series.rules().value().ours()));
    } else if (on_turn(series) && game_of(series).due().kind == Due::Kind::name) {
        const game::Game& game = game_of(series);
        series.table()->submit(
            Side::home, Named{computer.name_decks(series.game().fleet.value(),
                                                  game.seen_by(Side::away), game.due().shots)});
    } else if (on_turn(series)) {
        const game::Game& game = game_of(series);
        series.table()->submit(Side::home,
                               Called{computer.aim(game.seen_by(Side::home), game.shots_due())});
    }
}

/// A player at the other end of a mock network, whose disk outlasts a kill.
class MockFriend {
public:
    MockFriend(MockNetwork& network, online::FriendGame game, Seed seed = Seed{1})
        : network_(network), fresh_(std::move(game)), seed_(seed) {
        restart();
    }
    MockFriend(const MockFriend&) = delete;
    MockFriend(MockFriend&&) = delete;
    MockFriend& operator=(const MockFriend&) = delete;
    MockFriend& operator=(MockFriend&&) = delete;
    ~MockFriend() = default;

    /// The text of the unfinished game; empty if there is none.
    std::string disk;
    std::vector<game::Record> records;

    void restart() {
        peer_.emplace(disk.empty() ? fresh_ : store::parse_friend_game(disk), network_.dialler(),
                      online::PeerStorage{
                          [this](const auto& game) { disk = store::friend_game_text(game); },
                          [this](const auto& /*game*/) { disk.clear(); },
                          [this](const auto& record) {
                              records.push_back(store::parse_record(store::record_text(record)));
                          }});
    }
    void kill() { peer_.reset(); }
    [[nodiscard]] bool alive() const { return peer_.has_value(); }

    [[nodiscard]] online::Peer& peer() { return peer_.value(); }
    [[nodiscard]] const online::Series& series() const { return peer_.value().series(); }
    void listen() { peer().poll(network_.now); }
    void play() {
        using online::Phase;
        listen();
        if (on_turn(series()) || series().phase() == Phase::invited ||
            series().phase() == Phase::placing) {
            peer().act([this](online::Series& own) { move_for(own, seed_); });
        }
    }

private:
    MockNetwork& network_;
    online::FriendGame fresh_;
    Seed seed_;
    std::optional<online::Peer> peer_;
};

}  // namespace seabattle::testing
