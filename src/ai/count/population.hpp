#pragma once

#include <algorithm>
#include <vector>

#include "ai/count/sampler.hpp"

namespace seabattle::ai::count {

/// Sequential Monte Carlo, for boards so crowded that a few independent samples would carry all the
/// weight. Many fleets grow together. After each ship, those with most room are copied and those
/// with least die out; then their ships move about, so that the copies part.
template <typename Model, typename Ops>
class Population {
public:
    Population(const Model& constraints, int size, Random& random)
        : constraints_(constraints), size_(static_cast<std::size_t>(size)), random_(random) {}

    /// Starts from `draws` ways to explain the clues. Returns an estimate of the number of fleets.
    double grow(Sampler<Model, Ops>& sampler, int draws) {
        for (int draw = 0; draw < draws; ++draw) {
            Member member{.rest = constraints_.start()};
            member.weight = sampler.draw_covers(member.rest);
            std::ranges::copy(sampler.spots(), member.spots.begin());
            member.covering = member.placed = sampler.spots().size();
            if (member.weight > 0) {
                members_.push_back(member);
            }
        }
        double fleets = breed() / draws;
        while (std::ranges::any_of(members_, &Member::unfinished)) {
            for (Member& member : members_) {
                stir(member, [](Piece /*piece*/, const Starts& /*starts*/) {});
                add_ship(member);
            }
            fleets *= breed() / static_cast<double>(size_);
        }
        return fleets;
    }

    /// Returns the weight credited, in fleets.
    double credit(SpotWeights& tally) {
        constexpr int kRounds = 3;
        for (Member& member : members_) {
            for (int round = 0; round < kRounds; ++round) {
                stir(member, [&](Piece piece, const Starts& starts) {
                    tally.add_all(Model::first_spot(piece), starts,
                                  1.0 / kRounds / count_of<Ops>(starts));
                });
            }
            for (std::size_t ship = 0; ship < member.covering; ++ship) {
                tally.add(member.spots[ship], 1);
            }
        }
        return static_cast<double>(members_.size());
    }

private:
    using Cells = typename Model::Cells;
    using Starts = typename Model::Starts;

    struct Member {
        /// Its room is what the ships that explain the clues have left; those never move.
        typename Model::Partial rest;
        std::array<Spot, Rules::kMaxShips> spots{};
        std::size_t covering = 0;
        std::size_t placed = 0;
        double weight = 0;

        [[nodiscard]] bool unfinished() const { return rest.largest_left() > 0; }
    };

    /// Draws a new generation by weight, and returns the weight of the old one.
    double breed() {
        double total = 0;
        for (const Member& member : members_) {
            total += member.weight;
        }
        std::vector<Member> next;
        next.reserve(size_);
        const double step = total / static_cast<double>(size_);
        double due = step * random_.fraction();
        for (const Member& member : members_) {
            for (due -= member.weight; due < 0 && next.size() < size_; due += step) {
                next.push_back(member);
            }
        }
        members_ = std::move(next);
        return total;
    }

    Spot pick(Piece piece, const Starts& starts) {
        const int rank = random_.below(static_cast<int>(count_of<Ops>(starts)));
        return Model::first_spot(piece) + nth_of<Ops>(starts, static_cast<unsigned>(rank));
    }

    void add_ship(Member& member) {
        member.weight = 1;
        const Piece piece = member.rest.largest_left();
        if (piece == 0) {
            return;
        }
        Cells vacant = member.rest.vacant;
        for (std::size_t ship = member.covering; ship < member.placed; ++ship) {
            vacant = vacant - constraints_.berth(member.spots[ship]);
        }
        const Starts starts = constraints_.starts(vacant, member.rest.barred, piece);
        member.weight = static_cast<double>(count_of<Ops>(starts)) / member.rest.left[piece]--;
        if (member.weight > 0) {
            member.spots[member.placed++] = pick(piece, starts);
        }
    }

    /// Lifts each free ship in turn, shows `visit` the spots open to it, and drops it on one.
    template <typename Visit>
    void stir(Member& member, Visit visit) {
        std::array<Cells, Rules::kMaxShips + 1> from{};
        for (std::size_t ship = member.placed; ship-- > member.covering;) {
            from[ship] = from[ship + 1] | constraints_.berth(member.spots[ship]);
        }
        Cells vacant = member.rest.vacant;
        for (std::size_t ship = member.covering; ship < member.placed; ++ship) {
            const Piece piece = Model::piece_at(member.spots[ship]);
            const Starts starts =
                constraints_.starts(vacant - from[ship + 1], member.rest.barred, piece);
            visit(piece, starts);
            member.spots[ship] = pick(piece, starts);
            vacant = vacant - constraints_.berth(member.spots[ship]);
        }
    }

    const Model& constraints_;
    std::size_t size_;
    Random& random_;
    std::vector<Member> members_;
};

}  // namespace seabattle::ai::count
