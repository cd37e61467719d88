#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/sha256.hpp"
#include "base/time.hpp"
#include "game/foul.hpp"
#include "game/log.hpp"
#include "game/seed_source.hpp"
#include "game/setup.hpp"

namespace seabattle::game {

enum class Purpose : std::uint8_t {
    regular,
    challenge,  ///< the computer's fleet came from a code, not from its seed
    practice,   ///< left out of statistics, and teaches the computer nothing
};

/// An engine played from this volley on, until the next one took over.
struct EngineTerm {
    ai::EngineVersion version = ai::kEngineVersion;
    std::size_t first_volley = 0;

    bool operator==(const EngineTerm&) const = default;
};

/// The computer's promise not to change its mind. The digest is shown before the person places a
/// ship; the salt stays secret until the end. Both are lower-case hex.
struct Commitment {
    std::string salt;
    std::string digest;

    bool operator==(const Commitment&) const = default;
};

/// Each side's lines in its own order. A line is "SIGNATURE MOVE".
using SignedLines = BySide<std::vector<std::string>>;

/// A game, finished or not, with all that is kept about it. Only `away` is ever anyone but a person
/// at this device.
struct Record {
    std::string id;
    /// The key of the player whose game it is.
    std::string player;
    Time started{};
    std::optional<Time> ended;
    /// If the clock was behind an earlier game's end: the time that gives it its place after that
    /// one.
    std::optional<Time> listed_at;
    Purpose purpose = Purpose::regular;
    bool assisted = false;
    Setup setup;
    Log log;
    /// Oldest first; the first is the one committed to. Empty if no computer plays.
    std::vector<EngineTerm> engines;
    std::optional<Commitment> commitment;
    /// In a challenge, how many shots its sender needed.
    std::optional<int> shots_to_beat;
    /// Of a game against a friend. A duel by link has none.
    SignedLines lines;
    /// Of two people at one screen, the player at `away`, unless that was a guest.
    std::optional<std::string> rival;
    /// The people at this device who chose most of their fleet's places, and did not leave them to
    /// chance.
    BySide<bool> placed_by_hand{};

    template <typename Who>
    [[nodiscard]] bool against() const {
        return setup.sides.away.is<Who>();
    }
    /// The game must be against one.
    [[nodiscard]] const ai::Computer& computer() const { return setup.sides.away.computer(); }
    [[nodiscard]] const std::string& friend_name() const {
        return std::get<Friend>(setup.sides.away.who).name;
    }
    [[nodiscard]] const Program& program() const { return std::get<Program>(setup.sides.away.who); }
    [[nodiscard]] bool is_duel() const { return against<Friend>() && lines == SignedLines{}; }
    [[nodiscard]] std::optional<Foul> foul() const { return log.foul(); }

    bool operator==(const Record&) const = default;
};

/// 16 hex digits that no other game or player has.
std::string fresh_id();

/// Throws BadInput if the log does not fit the setup.
std::optional<Side> winner_of(const Record& record);
/// It may be over with no winner.
bool is_over(const Record& record);

/// A game that starts now, with a fresh id.
Record begin_record(std::string player, Setup setup,
                    std::optional<Commitment> commitment = std::nullopt,
                    Purpose purpose = Purpose::regular);

/// Notes that this release's engine plays the rest of the game, if another played until now.
/// Call it also after taking volleys back.
void hand_to_current_engine(Record& record);

/// Cuts a record back to `log`, the start of its own, for this engine to play on from there.
void rewind(Record& record, const Log& log);

/// The contender must be a computer, with its fleet.
Commitment commit(const Rules& rules, const Contender& contender, SeedSource& seeds);

/// The text whose SHA-256 is the digest. The record must have a commitment.
std::string committed_text(const Record& record);

/// One remembered game on one line, as both the commitment and the files have it:
/// "RULES; FLEET; SHOTS; NEEDS". Without needs it ends at the shots.
std::string memory_line(const ai::Encounter& game);

/// A game in progress.
struct SavedGame {
    Record record;
    /// The cells that each side has pencilled on the board it shoots at.
    BySide<CellSet> notes{};
    /// What the owner of a fleet on paper has answered of a volley that is not in the log yet.
    std::vector<Shot> answered;

    bool operator==(const SavedGame&) const = default;
};

/// "home: C3 hit, C4 sunk C3-C4", or "away: B2 mine; names E5".
std::string volley_text(const Volley& volley);

/// The same for the same game, whenever it ended, and different for any other.
std::string record_file_name(const Record& record);

}  // namespace seabattle::game
