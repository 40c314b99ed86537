#!/usr/bin/env python3
{{- if .ID}}
# Wrong on purpose. {{.Description}}.
{{- end}}
{{- $slides := or (and .Slides (not (eq .ID "counts-steps" "fewest-steps"))) (eq .ID "fewest-slides" "counts-slides")}}
"""Breadth-first search. A position is the bit set of each vehicle's squares."""
import sys
from collections import deque
{{- if eq .ID "fewest-steps"}}
from itertools import groupby
{{- end}}
{{if .HasHeader}}
_, _, side, lane, *grid = sys.stdin.read().split()
lane = int(lane) - 1
{{- else}}
side, lane, grid = "right", 2, sys.stdin.read().split()
{{- end}}
rows, columns = len(grid), len(grid[0])
# Two columns and the top row are spare, so that a border surrounds the lot.
WIDTH = columns + 2
{{- if eq .ID "assumes-size"}}
rows, columns = min(rows, {{.Smallest.Rows}}), min(columns, {{.Smallest.Cols}})
{{- else if eq .ID "assumes-exit"}}
side, lane = "{{(index .Lots 0).Exit.Side}}", {{(index .Lots 0).Exit.Lane}}
{{- end}}


def bits(squares):
    return sum(1 << WIDTH * (row + 1) + column for row, column in squares)


pieces = {}
for row, line in enumerate(grid):
    for column, letter in enumerate(line):
        if letter not in "{{if eq .ID "o-is-empty"}}.o{{else if eq .ID "letters-end-at-x"}}.yz{{else if eq .ID "ignores-walls"}}.#{{else}}.{{end}}":
            pieces.setdefault(letter, []).append((row, column))
{{- if eq .ID "short-player"}}
del pieces["x"][2:]
{{- else if eq .ID "short-vehicles" "at-most-four" "at-most-five"}}
for letter in set(pieces) - {"#"}:
    del pieces[letter][{{if eq .ID "short-vehicles"}}3{{else if eq .ID "at-most-four"}}4{{else}}5{{end}}:]
{{- else if eq .ID "flat-player"}}
(row, column), length = pieces["x"][0], len(pieces["x"])
pieces["x"] = [(row, min(column, columns - length) + n) for n in range(length)]
{{- end}}
GROUND = bits((row, column) for row in range(rows{{if eq .ID "drives-off"}} + 1{{end}}) for column in range(columns{{if eq .ID "drives-off"}} + 1{{end}}))
FLOOR = GROUND & ~bits(pieces.pop("#", []))
EXIT = bits({
    "left": [(lane, 0), (lane, 1)], "right": [(lane, columns - 1), (lane, columns - 2)],
    "up": [(0, lane), (1, lane)], "down": [(rows - 1, lane), (rows - 2, lane)],
}[side])
LETTERS = sorted(pieces)
START = tuple(bits(pieces[letter]) for letter in LETTERS)
STRIDES = [1 if squares & squares << 1 else WIDTH for squares in START]
PLAYER = LETTERS.index("x")
{{- if eq .ID "stops-at-gap"}}
ORDER = "abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ"
MOVING = "x" + ORDER[:next((n for n, letter in enumerate(ORDER) if letter not in pieces), None)]
{{- end}}


def moves(position):
{{- if eq .ID "flat-player"}}
    empty = FLOOR & ~(sum(position) - position[PLAYER] | position[PLAYER])
{{- else}}
    empty = FLOOR & ~sum(position)
{{- end}}
    for i, (squares, stride) in enumerate(zip(position, STRIDES)):
        for back, way in zip((True, False), "lr" if stride == 1 else "ud"):
{{- if eq .ID "never-backs-up"}}
            if i == PLAYER and way == {"left": "r", "right": "l", "up": "d", "down": "u"}[side]:
                continue
{{- else if eq .ID "stops-at-gap"}}
            if LETTERS[i] not in MOVING:
                continue
{{- end}}
            moved = squares >> stride if back else squares << stride
{{- if not $slides}}
            if moved & empty:
                yield position[:i] + (moved,) + position[i + 1:], (i, way, 1)
{{- else}}
            last, distance = squares, 1
            while moved & ~last & {{if eq .ID "jumps"}}GROUND{{else}}empty{{end}}:
                last, moved = moved, moved >> stride if back else moved << stride
{{- if eq .ID "jumps"}}
                if not last & ~empty & ~squares:
                    yield position[:i] + (last,) + position[i + 1:], (i, way, distance)
{{- else if eq .ID "slides-to-the-end"}}
                if not moved & ~last & empty:
                    yield position[:i] + (last,) + position[i + 1:], (i, way, distance)
{{- else}}
                yield position[:i] + (last,) + position[i + 1:], (i, way, distance)
{{- end}}
                distance += 1
{{- end}}


def solved(position):
{{- if eq .ID "any-row-wins"}}
    return STRIDES[PLAYER] == 1 and position[PLAYER] << 1 & ~GROUND
{{- else if eq .ID "any-car-wins"}}
    return any(squares & EXIT == EXIT for squares in position)
{{- else if eq .ID "upright-wins"}}
    return position[PLAYER] & bits([(lane, columns - 1)])
{{- else}}
    return position[PLAYER] & EXIT == EXIT{{if eq .ID "late-goal-test"}} and position != START{{end}}
{{- end}}


def solve():
    parent = {START: None}
{{- if eq .ID "slow-visited-set"}}
    visited = [START]
{{- else if eq .ID "depth-limit"}}
    depth = {START: 0}
{{- end}}
    queue = deque([START])
    while queue:
        position = queue.{{if eq .ID "depth-first"}}pop{{else}}popleft{{end}}()
        if solved(position):
            path = []
            while parent[position]:
                position, move = parent[position]
                path.append(move)
            return path[::-1]
        for after, move in moves(position):
            if after not in {{if eq .ID "slow-visited-set"}}visited{{else}}parent{{end}}{{if eq .ID "depth-limit"}} and depth[position] < {{if .Slides}}32{{else}}64{{end}}{{end}}:
                parent[after] = position, move
                queue.append(after)
{{- if eq .ID "slow-visited-set"}}
                visited.append(after)
{{- else if eq .ID "depth-limit"}}
                depth[after] = depth[position] + 1
{{- end}}
    return {{if eq .ID "never-minus-one"}}[]{{else}}None{{end}}


solution = solve()
if solution is None:
    print(-1)
else:
{{- if and (eq .ID "drives-out") .Slides}}
    solution.append((PLAYER, side[0], solution.pop()[2] + 1 if solution else 1))
{{- else if eq .ID "drives-out"}}
    solution.append((PLAYER, side[0], 1))
{{- else if eq .ID "fewest-slides"}}
    solution = [move for move in solution for _ in range(move[2])]
{{- else if eq .ID "fewest-steps"}}
    solution = [(i, way, len(list(steps))) for (i, way, _), steps in groupby(solution)]
{{- end}}
    print(len(solution))
    for i, way, {{if .Slides}}distance{{else}}_{{end}} in solution:
        print(LETTERS[i], way{{if .Slides}}, distance{{end}})
