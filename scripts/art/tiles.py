"""The outline of one cell of a group, from which a shape of any cells is pieced together.

A tile's joins have a bit for each neighbour in the group, clockwise from the right, as in
src/ui/board/tiles.hpp. A corner counts only between two joined sides.
"""

from figures import xy

# Past the edge of the sheet, which cuts the outline off wherever the group goes on.
BEYOND = 64


def joined(joins: int, neighbour: int) -> bool:
    return bool(joins >> neighbour % 8 & 1)


ALL_JOINS = [
    joins
    for joins in range(256)
    if all(joined(joins, i - 1) and joined(joins, i + 1) for i in (1, 3, 5, 7) if joined(joins, i))
]


def outline(joins: int, reach: float, rounding: float) -> str:
    """About the middle of the cell; it comes within `reach` of that on each free side."""
    figure = ""
    for quarter in range(4):
        before, corner, after = (joined(joins, 2 * quarter + i) for i in range(3))

        def at(x: float, y: float) -> str:
            return xy(complex(x, y) * 1j**quarter)

        if corner:
            figure += "L" + at(BEYOND, BEYOND)
        elif before and after:
            figure += f"L{at(BEYOND, reach)}{at(50, reach)}"
            figure += f"Q{at(reach, reach)}{at(reach, 50)}L{at(reach, BEYOND)}"
        elif before or after:
            figure += "L" + (at(BEYOND, reach) if before else at(reach, BEYOND))
        else:
            start, pull = reach - rounding, reach - 0.42 * rounding
            figure += f"L{at(reach, start)}C{at(reach, pull)}{at(pull, reach)}{at(start, reach)}"
    return f"M{figure[1:]}Z"
