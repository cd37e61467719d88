// A player for the classic rules, in three states. docs/reference/your-program.md explains it.
//
//     g++ -std=c++20 -O2 three_states.cpp -o three_states
//     seabattle-cli arena --player exec:./three_states --rival sailor
#include <algorithm>
#include <compare>
#include <cstdint>
#include <iostream>
#include <map>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace {

constexpr int kSide = 10;

struct Cell {
    int col = 0;
    int row = 0;
    auto operator<=>(const Cell&) const = default;
};
using Cells = std::vector<Cell>;

std::string name_of(Cell cell) {
    return static_cast<char>('A' + cell.col) + std::to_string(cell.row + 1);
}

Cell cell_named(const std::string& name) {
    return {name.at(0) - 'A', std::stoi(name.substr(1)) - 1};
}

/// The cells where a ship may still lie.
class Sea {
public:
    Sea() {
        for (int index = 0; index < kSide * kSide; ++index) {
            open_.insert({index % kSide, index / kSide});
        }
    }

    [[nodiscard]] bool is_open(Cell cell) const { return open_.contains(cell); }
    void close(Cell cell) { open_.erase(cell); }

    /// Ships never touch, so nothing else lies next to this one.
    void close_around(const Cells& ship) {
        for (const Cell deck : ship) {
            for (int near = 0; near < 9; ++near) {
                close({deck.col + near % 3 - 1, deck.row + near / 3 - 1});
            }
        }
    }

    /// Every way that a ship of this length fits.
    [[nodiscard]] std::vector<Cells> places(int length) const {
        std::vector<Cells> found;
        for (const Cell first : open_) {
            for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
                Cells ship;
                for (Cell deck = first; std::ssize(ship) < length && is_open(deck);
                     deck = {deck.col + step.col, deck.row + step.row}) {
                    ship.push_back(deck);
                }
                if (std::ssize(ship) == length) {
                    found.push_back(ship);
                }
            }
        }
        return found;
    }

private:
    std::set<Cell> open_;
};

class Player {
public:
    explicit Player(std::uint64_t seed) : seed_(seed) {}

    /// It needs no variable of its own: the wounded ship tells it.
    [[nodiscard]] std::string state() const {
        if (wounded_.empty()) {
            return "hunt";
        }
        return wounded_.size() == 1 ? "direction" : "destroy";
    }

    [[nodiscard]] Cell aim() const {
        Cells offered = wounded_.empty() ? hunt() : wounded_.size() == 1 ? direction() : destroy();
        std::erase_if(offered, [this](Cell cell) { return !sea_.is_open(cell); });
        // The same question must get the same reply, so the dice depend on the shot's number.
        std::mt19937_64 dice{seed_ + shots_};
        return offered.at(dice() % offered.size());
    }

    void hear(Cell cell, const std::string& answer) {
        ++shots_;
        sea_.close(cell);
        if (answer != "miss") {
            wounded_.push_back(cell);
            std::ranges::sort(wounded_);
        }
        if (answer == "sunk") {
            sea_.close_around(wounded_);
            afloat_.erase(afloat_.find(static_cast<int>(wounded_.size())));
            wounded_.clear();
        }
    }

    /// Longest first, which on this board always leaves room for the rest.
    [[nodiscard]] std::string place() const {
        std::mt19937_64 dice{~seed_};
        Sea own;
        std::string fleet;
        for (const int length : {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}) {
            const std::vector<Cells> places = own.places(length);
            const Cells& ship = places.at(dice() % places.size());
            own.close_around(ship);
            fleet += ' ' + name_of(ship.front()) + '-' + name_of(ship.back());
        }
        return fleet;
    }

private:
    /// The cells where the longest ship afloat fits in the most ways.
    [[nodiscard]] Cells hunt() const {
        std::map<Cell, int> ways;
        int most = 0;
        for (const Cells& ship : sea_.places(*afloat_.rbegin())) {
            for (const Cell deck : ship) {
                most = std::max(most, ++ways[deck]);
            }
        }
        Cells best;
        for (const auto& [cell, count] : ways) {
            if (count == most) {
                best.push_back(cell);
            }
        }
        return best;
    }

    /// The four sides of the hit.
    [[nodiscard]] Cells direction() const {
        const auto [col, row] = wounded_.front();
        return {{col - 1, row}, {col + 1, row}, {col, row - 1}, {col, row + 1}};
    }

    /// Both ends of the line of hits.
    [[nodiscard]] Cells destroy() const {
        const Cell first = wounded_.front();
        const Cell last = wounded_.back();
        const int across = first.row == last.row ? 1 : 0;
        const int down = 1 - across;
        return {{first.col - across, first.row - down}, {last.col + across, last.row + down}};
    }

    std::uint64_t seed_;
    std::uint64_t shots_ = 0;
    Sea sea_;
    Cells wounded_;
    std::multiset<int> afloat_{4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
};

std::string reply_to(const std::string& request, std::istream& words, Player& player) {
    if (request == "hello") {
        return "ok Three states";
    }
    if (request == "newgame") {
        std::uint64_t seed = std::random_device{}();
        for (std::string word; words >> word;) {
            seed = word.starts_with("seed=") ? std::stoull(word.substr(5)) : seed;
        }
        player = Player{seed};
        return "ok";
    }
    if (request == "place") {
        return "ok" + player.place();
    }
    if (request == "state") {
        return "ok " + player.state();
    }
    if (request == "shoot") {
        return "ok " + name_of(player.aim());
    }
    if (request == "result") {
        std::string cell;
        std::string answer;
        words >> cell >> answer;
        player.hear(cell_named(cell), answer);
        return "ok";
    }
    if (request == "rules") {
        return "error I know only the classic rules";
    }
    return request == "incoming" || request == "gameover" ? "ok" : "error I do not know " + request;
}

}  // namespace

int main() try {
    Player player{0};
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words{line};
        std::string request;
        if (!(words >> request)) {
            continue;
        }
        if (request == "quit") {
            break;
        }
        // The referee waits for each reply, so it must not stay in a buffer.
        std::cout << reply_to(request, words, player) << std::endl;
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "three_states: " << error.what() << '\n';
    return 1;
}
