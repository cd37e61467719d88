#pragma once

#include <utility>
#include <vector>

#include "rules/answer.hpp"

namespace seabattle {

/// So many decks lie in these cells, by a radar.
struct Echo {
    CellSet cells;
    int decks = 0;

    bool operator==(const Echo&) const = default;
};

/// All that a shooter knows of the other side's board: a plain value built from answers alone.
class Observation {
public:
    /// A strike, with the number of answers before it.
    struct Use {
        std::size_t answers = 0;
        Strike strike;
        /// Of a radar, as things then stood.
        Echo echo;
        bool ripe = false;

        bool operator==(const Use&) const = default;
    };

    explicit Observation(Rules rules);

    /// Throws BadInput, changing nothing, if the shot or its answer is plainly impossible.
    /// record_checked() in possibility.hpp looks deeper.
    void record(const Shot& shot);
    /// The owner has named a deck, for setting off a mine. It throws likewise.
    void record_naming(Cell deck);
    /// A whole strike. It throws likewise.
    void record_findings(const Findings& findings);
    /// Only its beginning, which for a radar is all. Its shots are then recorded one by one.
    void record_use(const Strike& strike, int decks);
    /// Throws BadInput unless the weapon has a charge left, and a target there.
    void check_strike(const Strike& strike) const;
    /// The cells of its pattern that have not been fired at, in order.
    [[nodiscard]] std::vector<Cell> targets_of(const Strike& strike) const;
    /// Throws BadInput unless the cell may be fired at, besides those `called` with it.
    void check_target(Cell cell, const CellSet& called = {}) const;

    /// With no handicap.
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Shot>& shots() const { return shots_; }
    [[nodiscard]] const std::vector<Use>& uses() const { return uses_; }
    [[nodiscard]] int uses_of(Weapon weapon) const;
    /// The ships that are still to be sunk before held weapons gain their second charge.
    [[nodiscard]] int ships_until_ripe() const;
    /// As long as a ship carries it.
    [[nodiscard]] int charges_of(Weapon weapon) const;
    /// One for each shot, and one for each radar.
    [[nodiscard]] std::size_t answers() const {
        return shots_.size() + static_cast<std::size_t>(uses_of(Weapon::radar));
    }
    /// As a player counts them: a strike is one.
    [[nodiscard]] int shots_made() const;
    /// With each strike as one shot, or one for each of its hits: what plain shots would have cost
    /// the same turns.
    [[nodiscard]] int plain_shots() const;
    /// The radars' decks that are still to be hit, and the unmarked cells where those may lie.
    [[nodiscard]] std::vector<Echo> open_echoes() const;
    /// Every deck struck, sunk or not.
    [[nodiscard]] const CellSet& hits() const { return hits_; }
    /// Every other shot, those that were `near` or set off a mine included.
    [[nodiscard]] const CellSet& misses() const { return misses_; }
    [[nodiscard]] const CellSet& mines() const { return mines_; }
    /// The decks that were named, and have not been hit since.
    [[nodiscard]] const CellSet& named() const { return named_; }
    /// The shots that were `near`, and have no deck round them that is hit or named.
    [[nodiscard]] CellSet open_nears() const {
        return nears_.empty() ? nears_ : nears_ - (hits_ | named_).with_neighbours();
    }
    /// Where a mine that has not gone off may lie.
    [[nodiscard]] CellSet mine_room() const;
    /// How many decks are left to name.
    [[nodiscard]] int unknown_decks() const { return rules_.decks() - (hits_ | named_).size(); }
    /// Cells not fired at where the contact rule, a radar, or a plain miss under miss=near, leaves
    /// no place for a deck.
    [[nodiscard]] const CellSet& proven_water() const { return proven_water_; }
    [[nodiscard]] CellSet unshot() const { return rules_.sea() - hits_ - misses_; }
    [[nodiscard]] CellSet unmarked() const { return unshot() - proven_water_; }

    /// The ships announced as sunk whose cells are plain. Where ships may touch and only lengths
    /// are told, that leaves out all but one-deckers.
    [[nodiscard]] const std::vector<Ship>& wrecks() const { return wrecks_; }
    [[nodiscard]] const CellSet& wreck_cells() const { return wreck_cells_; }
    /// The ships not announced as sunk, longest first.
    [[nodiscard]] const std::vector<Length>& afloat() const { return afloat_; }
    [[nodiscard]] bool all_sunk() const { return hits_.size() == rules_.decks(); }

    /// Whether one ship lying here agrees with every answer. A legal fleet fits the answers
    /// exactly when all its ships are admitted, they cover every deck that is hit or named and
    /// explain every `near` and echo, and its mines have gone off or lie in their room.
    [[nodiscard]] bool admits(const Ship& ship) const;

    /// What was known after the first `count` answers, and before the next.
    [[nodiscard]] Observation after(std::size_t count) const;

    bool operator==(const Observation&) const = default;

private:
    void check_form(const Shot& shot) const;
    void check_deck(Cell cell) const;
    void record_water(const Shot& shot);
    /// Throws BadInput unless the echoes have room for their decks outside this `water`.
    void check_echoes(const CellSet& water) const;
    void note_deck(Cell cell);
    [[nodiscard]] std::optional<Ship> plain_wreck(const Shot& shot) const;

    Rules rules_;
    std::vector<Shot> shots_;
    CellSet hits_;
    CellSet misses_;
    CellSet nears_;
    CellSet mines_;
    CellSet named_;
    /// Each with the number of answers before it.
    std::vector<std::pair<std::size_t, Cell>> namings_;
    std::vector<Use> uses_;
    CellSet proven_water_;
    CellSet sinking_shots_;
    std::vector<Ship> wrecks_;
    CellSet wreck_cells_;
    std::vector<Length> afloat_;
};

}  // namespace seabattle
