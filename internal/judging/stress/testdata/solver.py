"""A Rush Hour solver that counts steps, with the mistake that its argument names, if any."""

import heapq
import sys
from typing import Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

MISTAKE = "".join(sys.argv[1:])

Square = Tuple[int, int]
State = Tuple[int, ...]  # how far each vehicle has moved down or right


class Vehicle(NamedTuple):
    letter: str
    squares: List[Square]
    vertical: bool

    def at(self, shift: int) -> List[Square]:
        return [(r + shift, c) if self.vertical else (r, c + shift) for r, c in self.squares]


class Lot:
    def __init__(self, rows: List[str]) -> None:
        self.exit_row = 2
        if " " in rows[0]:  # a header; the exit is always on the right
            self.exit_row = int(rows.pop(0).split()[3]) - 1
        self.width = len(rows[0])
        letters: Dict[str, List[Square]] = {}
        for r, row in enumerate(rows):
            for c, letter in enumerate(row):
                letters.setdefault(letter, []).append((r, c))
        walls = letters.pop("#", [])
        if MISTAKE == "two-walls":
            for r, c in list(walls):
                for pair in ([(r, c), (r, c + 1)], [(r, c), (r + 1, c)]):
                    if set(pair) <= set(walls):
                        letters[f"#{r},{c}"] = pair
                        walls = [square for square in walls if square not in pair]
        self.floor = {square for squares in letters.values() for square in squares}
        letters.pop(".", None)
        self.vehicles = [Vehicle(letter[0], squares, squares[0][1] == squares[1][1]) for letter, squares in sorted(letters.items())]
        self.x = [v.letter for v in self.vehicles].index("x")
        self.places = [{shift: v.at(shift) for shift in range(-12, 13)} for v in self.vehicles]

    def taken(self, state: State) -> Set[Square]:
        return {square for places, shift in zip(self.places, state) for square in places[shift]}

    def solved(self, state: State) -> bool:
        return (self.exit_row, self.width - 1) in self.places[self.x][state[self.x]]

    def estimate(self, state: State) -> int:
        if MISTAKE != "overestimate":
            return 0
        ahead = {(self.exit_row, c) for c in range(self.places[self.x][state[self.x]][-1][1] + 1, self.width)}
        return len(ahead) + 2 * len(ahead & self.taken(state))

    def steps(self, state: State) -> Iterator[Tuple[str, State]]:
        free = self.floor - self.taken(state)
        for i, v in enumerate(self.vehicles):
            for by, end, direction in ((-1, 0, "lu"), (1, -1, "rd")):
                if self.places[i][state[i] + by][end] in free:
                    yield f"{v.letter} {direction[v.vertical]}", state[:i] + (state[i] + by,) + state[i + 1:]


def solve(lot: Lot) -> Optional[List[str]]:
    if MISTAKE == "many-vehicles" and len(lot.vehicles) > 16:
        raise IndexError("there is room for 16 vehicles")
    if lot.vehicles[lot.x].vertical:
        return None
    start = (0,) * len(lot.vehicles)
    shares_row = any(v.letter != "x" and not v.vertical and v.squares[0][0] == lot.exit_row for v in lot.vehicles)
    if MISTAKE == "car-behind-x" and shares_row and not lot.solved(start):
        return None
    paths: Dict[State, List[str]] = {start: []}
    queue = [(0, 0, start)]
    while queue:
        _, depth, state = heapq.heappop(queue)
        if lot.solved(state):
            return paths[state]
        if MISTAKE == "long" and depth >= 75:
            continue
        for step, after in lot.steps(state):
            if after not in paths:
                paths[after] = paths[state] + [step]
                heapq.heappush(queue, (depth + 1 + lot.estimate(after), depth + 1, after))
    return None


moves = solve(Lot(sys.stdin.read().splitlines()))
print(-1 if moves is None else "\n".join([str(len(moves))] + moves))
