#!/usr/bin/env python3
{{- if .ID}}
# Wrong on purpose. {{.Description}}.
{{- end}}
{{- $slides := or (and .Slides (not (eq .ID "counts-steps" "fewest-steps"))) (eq .ID "fewest-slides" "counts-slides" "goal-on-push")}}
{{- $bestFirst := eq .ID "greedy" "overestimates-blockers" "overestimates-distance" "closes-on-push" "goal-on-push"}}
"""{{if $bestFirst}}Best{{else}}Breadth{{end}}-first search. A position is the bit set of each vehicle's squares."""
import sys
{{- if $bestFirst}}
from heapq import heappop, heappush
from itertools import count
{{- else}}
from collections import deque
{{- end}}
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
{{- if eq .ID "walls-move"}}
walls = bits(pieces.get("#", []))
FLOOR = GROUND if len(pieces.get("#", [])) == 2 and walls & (walls << 1 | walls << WIDTH) else GROUND & ~bits(pieces.pop("#", []))
{{- else}}
FLOOR = GROUND & ~bits(pieces.pop("#", []))
{{- end}}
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
            while moved & ~last & {{if eq .ID "jumps"}}GROUND{{else}}empty{{end}}{{if eq .ID "short-slides"}} and distance <= {{.Limit}}{{end}}:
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

{{- if or $bestFirst (eq .ID "stops-at-clear-lane" "stops-one-short" "car-behind-x")}}


LANE = bits((lane, n) for n in range(columns)) if side in ("left", "right") else bits((n, lane) for n in range(rows))
{{- end}}
{{- if or $bestFirst (eq .ID "stops-at-clear-lane" "stops-one-short")}}


def ahead(position):
    """Counts the squares between x and the exit, and those of them that are occupied."""
    x = position[PLAYER]
    way = LANE & ~x & (x - 1 if side in ("left", "up") else -x)
    return bin(way).count("1"), bin(way & (sum(position) | ~FLOOR)).count("1")
{{- end}}


def solved(position):
{{- if eq .ID "any-row-wins"}}
    return STRIDES[PLAYER] == 1 and position[PLAYER] << 1 & ~GROUND
{{- else if eq .ID "any-car-wins"}}
    return any(squares & EXIT == EXIT for squares in position)
{{- else if eq .ID "stops-at-clear-lane"}}
    return not position[PLAYER] & ~LANE and ahead(position)[1] == 0
{{- else if eq .ID "stops-one-short"}}
    return not position[PLAYER] & ~LANE and ahead(position)[0] <= 1
{{- else if eq .ID "upright-wins"}}
    return position[PLAYER] & bits([(lane, columns - 1)])
{{- else}}
    return position[PLAYER] & EXIT == EXIT{{if eq .ID "late-goal-test"}} and position != START{{end}}
{{- end}}

{{- if $bestFirst}}


def priority(position, cost):
{{- if eq .ID "goal-on-push"}}
    return cost
{{- else}}
    distance, blockers = ahead(position)
{{- if eq .ID "greedy"}}
    return distance + blockers
{{- else if eq .ID "overestimates-blockers"}}
    return cost + {{if not .Slides}}distance + {{end}}2 * blockers
{{- else if eq .ID "overestimates-distance"}}
    return cost + {{if not .Slides}}2 * {{end}}distance + blockers
{{- else}}
    return cost + {{if not .Slides}}distance + {{end}}blockers
{{- end}}
{{- end}}


def solve():
    best, order = {START: 0}, count()
    heap = [(0, next(order), 0, START, [])]
    while heap:
        _, _, cost, position, path = heappop(heap)
        if cost > best[position]:
            continue
        if solved(position):
            return path
        for after, move in moves(position):
            total = cost + {{if .Slides}}1{{else}}move[2]{{end}}
            if after not in best{{if not (or (eq .ID "greedy" "closes-on-push") (and (eq .ID "overestimates-blockers") (not .Slides)))}} or total < best[after]{{end}}:
{{- if eq .ID "goal-on-push"}}
                if solved(after):
                    return path + [move]
{{- end}}
                best[after] = total
                heappush(heap, (priority(after, total), next(order), total, after, path + [move]))
    return None
{{- else}}
{{- $keyed := eq .ID "occupied-key" "sum-key" "two-bit-key"}}
{{- $limited := eq .ID "depth-limit" "high-depth-limit"}}
{{- if $keyed}}


def key(position):
{{- if eq .ID "sum-key"}}
    return sum(squares.bit_length() // stride for squares, stride in zip(position, STRIDES))
{{- else if eq .ID "two-bit-key"}}
    packed = 0
    for squares, stride in zip(position, STRIDES):
        row, column = divmod((squares & -squares).bit_length() - 1, WIDTH)
        packed = 4 * packed + (column if stride == 1 else row - 1)
    return packed % 2**64
{{- else}}
    return sum(position)
{{- end}}
{{- end}}


def solve():
{{- if eq .ID "few-vehicles"}}
    if len(START) > {{.Limit}}:
        return None
{{- else if eq .ID "car-behind-x"}}
    if any(not squares & ~LANE for i, squares in enumerate(START) if i != PLAYER):
        return None
{{- end}}
    parent = {START: None}
{{- if eq .ID "slow-visited-set"}}
    visited = [START]
{{- else if $keyed}}
    visited = {key(START)}
{{- else if $limited}}
    depth = {START: 0}
{{- end}}
    queue = deque([START])
    while queue:
        position = queue.{{if eq .ID "depth-first"}}pop{{else}}popleft{{end}}()
        if solved(position):
            path = [{{if eq .ID "stops-at-clear-lane"}}(PLAYER, side[0], 1)] * ahead(position)[0{{end}}]
            while parent[position]:
                position, move = parent[position]
                path.append(move)
            return path[::-1]
        for after, move in moves(position):
            if {{if $keyed}}key(after){{else}}after{{end}} not in {{if or $keyed (eq .ID "slow-visited-set")}}visited{{else}}parent{{end}}{{if $limited}} and depth[position] < {{.Limit}}{{end}}:
                parent[after] = position, move
                queue.append(after)
{{- if eq .ID "slow-visited-set"}}
                visited.append(after)
{{- else if $keyed}}
                visited.add(key(after))
{{- else if $limited}}
                depth[after] = depth[position] + 1
{{- end}}
    return {{if eq .ID "never-minus-one"}}[]{{else}}None{{end}}
{{- end}}


solution = solve()
if solution is None:
    print(-1)
else:
{{- if and (eq .ID "drives-out") .Slides}}
    solution.append((PLAYER, side[0], solution.pop()[2] + 1 if solution else 1))
{{- else if eq .ID "drives-out"}}
    solution.append((PLAYER, side[0], 1))
{{- else if eq .ID "fewest-slides" "goal-on-push"}}
    solution = [move for move in solution for _ in range(move[2])]
{{- else if eq .ID "fewest-steps"}}
    solution = [(i, way, len(list(steps))) for (i, way, _), steps in groupby(solution)]
{{- end}}
    print(len(solution))
    for i, way, {{if .Slides}}distance{{else}}_{{end}} in solution:
        print(LETTERS[i], way{{if .Slides}}, distance{{end}})
