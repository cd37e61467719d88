#include "relay/rooms.hpp"

#include <map>

#include "base/random.hpp"
#include "net/socket.hpp"
#include "support/catch.hpp"
#include "support/relay_words.hpp"

namespace seabattle::testing {
namespace {

using relay::Connection;
using Lines = std::vector<std::string>;

/// Rooms whose connections are numbers, each opened in one room when first used.
class NumberedRooms {
public:
    Lines send(int from, const std::string& message, const std::string& room = "room") {
        rooms.open(static_cast<Connection>(from), room);
        return lines_of(rooms.receive(static_cast<Connection>(from), message));
    }
    Lines close(int number) { return lines_of(rooms.close(static_cast<Connection>(number))); }

    relay::Rooms rooms;
};

std::string told_paired(int to, int partner) {
    return std::to_string(to) + ' ' + paired_with(partner);
}

/// The rules of docs/reference/server.md as they read, by looking at every member each time.
class PlainRoom {
public:
    struct Member {
        int connection = 0;
        int player = 0;
        std::string role;
        std::optional<int> partner;
    };

    std::string enter(Member newcomer) {
        std::erase_if(members_, [&](const Member& member) {
            return member.connection == newcomer.connection || member.player == newcomer.player;
        });
        Member* other = nullptr;
        if (newcomer.partner) {
            other = first([&](const Member& member) { return member.player == newcomer.partner; });
            if (other != nullptr && other->partner && other->partner != newcomer.player) {
                return "refused taken";
            }
        } else if (std::string refusal = find_stranger(newcomer, other); !refusal.empty()) {
            return refusal;
        }
        if (other != nullptr) {
            other->partner = newcomer.player;
            newcomer.partner = other->player;
        }
        std::string answer = other == nullptr ? "waiting" : paired_with(other->player);
        members_.push_back(newcomer);
        return answer;
    }

    void close(int connection) {
        std::erase_if(members_,
                      [&](const Member& member) { return member.connection == connection; });
    }

    /// For each member's connection, the member that it is paired with.
    [[nodiscard]] std::map<int, std::optional<Member>> pairings() const {
        std::map<int, std::optional<Member>> all;
        for (const Member& one : members_) {
            all[one.connection] = std::nullopt;
            for (const Member& other : members_) {
                if (one.partner == other.player && other.partner == one.player) {
                    all[one.connection] = other;
                }
            }
        }
        return all;
    }

private:
    template <typename Test>
    Member* first(Test test) {
        const auto found = std::ranges::find_if(members_, test);
        return found == members_.end() ? nullptr : &*found;
    }

    std::string find_stranger(const Member& newcomer, Member*& other) {
        other = first([&](const Member& member) { return member.partner == newcomer.player; });
        if (other != nullptr) {
            return "";
        }
        const std::string wanted = newcomer.role == "any" ? "any" : "host";
        other =
            first([&](const Member& member) { return !member.partner && member.role == wanted; });
        if (newcomer.role == "host" && other != nullptr) {
            return "refused in_use";
        }
        if (newcomer.role == "guest" && other == nullptr) {
            return members_.empty() ? "refused unknown" : "refused taken";
        }
        return "";
    }

    std::vector<Member> members_;
};

/// Random clients of the rooms and of the plain rules at once.
class RoomTrial {
public:
    explicit RoomTrial(Seed seed) : random_(seed) {}

    void step() {
        if (told_.empty() || random_.below(3) == 0) {
            rooms_.open(static_cast<Connection>(++opened_), "room");
            enter(opened_);
            return;
        }
        const int chosen =
            std::next(told_.begin(), random_.below(static_cast<int>(told_.size())))->first;
        if (random_.below(2) == 0) {
            enter(chosen);
        } else {
            plain_.close(chosen);
            told_.erase(chosen);
            hear(rooms_.close(static_cast<Connection>(chosen)));
        }
    }

    /// Each client knows its state from what it was told, and its words reach its partner alone.
    void check() {
        const auto pairings = plain_.pairings();
        REQUIRE(told_.size() == pairings.size());
        std::size_t paired = 0;
        for (const auto& [connection, other] : pairings) {
            const Lines heard =
                lines_of(rooms_.receive(static_cast<Connection>(connection), "say x"));
            const std::string& told = told_.at(connection);
            REQUIRE(heard ==
                    (other ? Lines{std::to_string(other->connection) + " said x"} : Lines{}));
            REQUIRE(
                (other ? told == paired_with(other->player) : told == "waiting" || told == "away"));
            paired += other ? 1U : 0U;
        }
        REQUIRE(rooms_.pair_count() * 2 == paired);
        REQUIRE(rooms_.room_count() == (pairings.empty() ? 0 : 1));
    }

private:
    void enter(int connection) {
        constexpr int kPlayers = 6;
        const int player = random_.below(kPlayers);
        const std::string role{random_.pick(relay::kRoleWords.words)};
        const int other = (player + 1 + random_.below(kPlayers - 1)) % kPlayers;
        const auto partner = random_.below(3) == 0 ? std::optional{other} : std::nullopt;
        const auto deliveries =
            rooms_.receive(static_cast<Connection>(connection), entry(role, player, partner));
        const std::string answer = plain_.enter({connection, player, role, partner});
        REQUIRE(std::ranges::count(deliveries,
                                   relay::Delivery{static_cast<Connection>(connection), answer,
                                                   answer.starts_with("refused")}) == 1);
        hear(deliveries);
    }

    void hear(const relay::Deliveries& deliveries) {
        for (const auto& [to, text, last] : deliveries) {
            told_[static_cast<int>(to)] = text;
            if (last) {
                told_.erase(static_cast<int>(to));
            }
        }
    }

    Random random_;
    relay::Rooms rooms_;
    PlainRoom plain_;
    std::map<int, std::string> told_;
    int opened_ = 0;
};

}  // namespace

TEST_CASE("an ID is the start of the SHA-256 of a ticket's text") {
    CHECK(relay::id_of("00000000000000000000000000000000") == "84e0c0eafaa95a34c293f278ac52e45c");
}

TEST_CASE("a host and a guest are paired, and hear only each other") {
    NumberedRooms relay;
    CHECK(relay.send(1, entry("host", 1)) == Lines{"1 waiting"});
    CHECK(relay.send(1, "say to nobody").empty());
    CHECK(relay.send(9, entry("guest", 9), "other") == Lines{"9 refused unknown."});
    CHECK(relay.send(3, entry("host", 3)) == Lines{"3 refused in_use."});
    CHECK(relay.send(2, entry("guest", 2)) == Lines{told_paired(2, 1), told_paired(1, 2)});
    CHECK(relay.send(2, "say  two  words ") == Lines{"1 said  two  words "});
    CHECK(relay.send(1, "ping") == Lines{"1 pong"});
    CHECK(relay.close(1) == Lines{"2 away"});
    CHECK(relay.close(1).empty());
    CHECK(relay.close(2).empty());
    CHECK(relay.rooms.room_count() == 0);
}

TEST_CASE("a seat stays taken while its player is away, even in a new server") {
    NumberedRooms relay;
    CHECK(relay.send(1, entry("host", 1, 2)) == Lines{"1 waiting"});
    CHECK(relay.send(3, entry("guest", 3)) == Lines{"3 refused taken."});
    CHECK(relay.send(4, entry("guest", 3, 1)) == Lines{"4 refused taken."});
    CHECK(relay.send(5, entry("any", 3)) == Lines{"5 waiting"});
    // The guest may not have heard of the pairing before the old server died.
    CHECK(relay.send(2, entry("guest", 2)) == Lines{told_paired(2, 1), told_paired(1, 2)});
}

TEST_CASE("a second connection with a ticket replaces the first, and nobody is away") {
    NumberedRooms relay;
    relay.send(1, entry("host", 1));
    relay.send(2, entry("guest", 2));
    CHECK(relay.send(3, entry("guest", 2, 1)) ==
          Lines{"2 refused replaced.", told_paired(3, 1), told_paired(1, 2)});
    CHECK(relay.close(2).empty());
    CHECK(relay.send(1, "say hello") == Lines{"3 said hello"});
    CHECK(relay.send(3, entry("any", 7)) == Lines{"1 away", "3 waiting"});
}

TEST_CASE("thousands who want anyone are paired in the order of their coming") {
    NumberedRooms relay;
    for (int first = 0; first < 4000; first += 2) {
        relay.send(first, entry("any", first));
        REQUIRE(relay.send(first + 1, entry("any", first + 1)).back() ==
                told_paired(first, first + 1));
    }
    CHECK(relay.rooms.pair_count() == 2000);
}

TEST_CASE("another version is named before anything else, and the rest is garbled") {
    const std::string good = entry("host", 1);
    const std::string ticket = ticket_of(1);
    for (const char* line : {"enter 2", "enter 01 host", "enter 2 pilot  x y z"}) {
        CHECK(NumberedRooms{}.send(1, line) == Lines{"1 refused version."});
    }
    for (const std::string& line : Lines{
             "", "enter", "enter ", "enter 1", "ping", "say early", good + ' ', ' ' + good,
             good + " more", entry("Host", 1), entry("host", 1, 1),
             "enter 1  host " + ticket + " -", "enter 1 host " + ticket + "0 -",
             "enter 1 host " + std::string(32, 'A') + " -", "enter 1 host " + ticket + " nobody"}) {
        INFO(line);
        CHECK(NumberedRooms{}.send(1, line) == Lines{"1 refused garbled."});
    }
}

TEST_CASE("what is said must fit in the message that passes it on") {
    NumberedRooms relay;
    relay.send(1, entry("host", 1));
    relay.send(2, entry("guest", 2));
    const std::string longest(net::kMaxMessageBytes - std::string_view{"said "}.size(), 'x');
    CHECK(relay.send(1, "say " + longest) == Lines{"2 said " + longest});
    CHECK(relay.send(1, "say x" + longest) == Lines{"1 refused garbled.", "2 away"});
}

TEST_CASE("a room's name is 1 to 40 letters and digits") {
    CHECK(relay::room_at("/rooms/aZ9") == "aZ9");
    CHECK(relay::room_at("/rooms/" + std::string(40, 'x')));
    for (const std::string& path :
         Lines{"/rooms/", "/rooms", "/x/rooms/a", "/rooms/a/", "/rooms/a?b", "/rooms/%41",
               "/rooms/" + std::string(41, 'x')}) {
        CHECK_FALSE(relay::room_at(path));
    }
}

TEST_CASE("random entries and closings agree with a plain reading of the rules") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        INFO("seed " << seed);
        RoomTrial trial{Seed{seed}};
        for (int step = 0; step < 100; ++step) {
            trial.step();
            trial.check();
        }
    }
}

}  // namespace seabattle::testing
