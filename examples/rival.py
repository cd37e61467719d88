#!/usr/bin/env python3
"""A rival to start from (see docs/reference/protocol.md): it fires at random, and beside its hits.

    seabattle-cli arena --player 'exec:python3 examples/rival.py' --rival sailor
"""

import random
import sys

Cell = tuple[int, int]

SIDES = [(1, 0), (0, 1), (-1, 0), (0, -1)]
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
AROUND: dict[str, list[Cell]] = {"free": [], "corners": SIDES, "none": SIDES + CORNERS}
CLASSIC = "size=10x10 fleet=4,3,3,2,2,2,1,1,1,1 touch=none"
WESTERN = "fleet=5,4,3,3,2 touch=free"
PRESETS = {"classic": "", "silent": "", "western": WESTERN, "salvo": WESTERN}
PRESETS |= {"quick": "size=8x8 fleet=4,3,3,2,2", "kids": "size=6x6 fleet=3,2,2,1"}


def pairs(text: str) -> dict[str, str]:
    return dict(word.split("=", 1) for word in text.split())


def name(cell: Cell) -> str:
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def near(cells: list[Cell], steps: list[Cell]) -> set[Cell]:
    return {(col + right, row + down) for col, row in cells for right, down in steps}


def ships_within(room: set[Cell], length: int) -> list[list[Cell]]:
    ships = (
        [(col + right * deck, row + down * deck) for deck in range(length)]
        for col, row in sorted(room)
        for right, down in [(1, 0), (0, 1)]
    )
    return [ship for ship in ships if room.issuperset(ship)]


class Game:
    def __init__(self, rules: dict[str, str], seed: str) -> None:
        width, height = map(int, rules["size"].split("x"))
        self.board = [(col, row) for row in range(height) for col in range(width)]
        self.lengths = sorted(map(int, rules["fleet"].split(",")), reverse=True)
        # The steps from a deck to the cells that no other ship may use.
        self.keep_clear = [(0, 0)] + AROUND[rules["touch"]]
        self.seed = seed
        self.unshot = {name(cell): cell for cell in self.board}
        self.hits: list[Cell] = []

    def place(self) -> str:
        draw = random.Random(f"{self.seed} place")
        for attempt in range(10_000):
            room, ships = set(self.board), []
            for length in self.lengths:
                options = ships_within(room, length)
                if not options:
                    break
                # On a crowded board, chance finds no room: pack the ships into a corner.
                ship = draw.choice(options if attempt < 10 else options[: 1 + attempt % 4])
                room -= near(ship, self.keep_clear)
                ships.append(name(ship[0]) + (f"-{name(ship[-1])}" if length > 1 else ""))
            else:
                return " ".join(ships)
        raise ValueError("no room found for the fleet")

    def shoot(self, count: int) -> str:
        cells = list(self.unshot.values())
        random.Random(f"{self.seed} shoot {len(cells)}").shuffle(cells)
        leads = near(self.hits, SIDES)
        return " ".join(map(name, sorted(cells, key=lambda cell: cell not in leads)[:count]))

    def result(self, cell: str, answer: str) -> None:
        struck = self.unshot.pop(cell.upper())
        if answer == "hit":
            self.hits.append(struck)


def main() -> None:
    rules = pairs(CLASSIC)
    game = Game(rules, "")
    for verb, *words in filter(None, (line.lower().split() for line in sys.stdin)):
        value = ""
        try:
            if verb == "quit":
                return
            elif verb == "hello" and words == ["1"]:
                value = "example rival"
            elif verb == "rules":
                asked = pairs(PRESETS.get(words[0], " ".join(words)))
                if unknown := asked.keys() - {"size", "fleet", "touch", "sunk", "turn"}:
                    raise ValueError(f"this rival does not know the rule {min(unknown)}")
                rules = pairs(CLASSIC) | asked
            elif verb == "newgame":
                game = Game(rules, pairs(" ".join(words)).get("seed", str(random.random())))
            elif verb == "place":
                value = game.place()
            elif verb == "shoot":
                value = game.shoot(int(words[0]) if words else 1)
            elif verb == "result":
                game.result(words[0], words[1])
            elif verb not in ("incoming", "gameover"):
                raise ValueError("not a request that this rival knows in protocol 1")
            print(f"ok {value}".rstrip(), flush=True)
        except (ValueError, LookupError) as error:
            print(f"error {error}", flush=True)


if __name__ == "__main__":
    main()
