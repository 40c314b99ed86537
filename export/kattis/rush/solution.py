#!/usr/bin/env python3
{{- if .ID}}
# Wrong on purpose. {{.Description}}.
{{- end}}
"""Breadth-first search. A position is the bit set of each vehicle's squares."""
import sys
from collections import deque

# A row has 7 bits and the top row is spare, so that a border surrounds the lot.
LOT = sum(0b111111 << 7 * row for row in range(1, 7))
EXIT = 0b110000 << 7 * 3


def solve(letters, start):
    strides = [1 if squares & squares << 1 else 7 for squares in start]
    player = letters.index("x")
    parent = {start: None}
    queue = deque([start])
    while queue:
        position = queue.popleft()
        if {{if eq .ID "any-row-wins"}}strides[player] == 1 and position[player] << 1 & ~LOT{{else}}position[player] & EXIT == EXIT{{end}}{{if eq .ID "late-goal-test"}} and position != start{{end}}:
            moves = []
            while parent[position]:
                position, move = parent[position]
                moves.append(move)
            return moves[::-1]
        empty = LOT - sum(position)
        for i, (squares, stride) in enumerate(zip(position, strides)):
            for moved, way in (squares >> stride, "lu"), (squares << stride, "rd"):
{{- if eq .ID "never-backs-up"}}
                if i == player and way == "lu":
                    continue
{{- end}}
                if moved & empty:
                    after = position[:i] + (moved,) + position[i + 1:]
                    if after not in parent:
                        parent[after] = position, letters[i] + " " + way[stride // 7]
                        queue.append(after)
    return {{if eq .ID "never-minus-one"}}[]{{else}}None{{end}}


vehicles = {}
for row, line in enumerate(sys.stdin.read().split(), 1):
    for column, letter in enumerate(line):
        if letter {{if eq .ID "o-is-empty"}}not in ".o"{{else}}!= "."{{end}}:
            vehicles[letter] = vehicles.get(letter, 0) | 1 << 7 * row + column
letters, start = zip(*sorted(vehicles.items()))
solution = solve(letters, start)
if solution is None:
    print(-1)
else:
{{- if eq .ID "drives-out"}}
    solution.append("x r")
{{- end}}
    print(len(solution), *solution, sep="\n")
