#!/usr/bin/env python3
{{- if .ID}}
# Wrong on purpose. {{.Description}}.
{{- end}}
"""Breadth-first search that tries the moves in alphabetical order."""
import sys
from collections import deque

STEPS = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}
CENTRE = (2, 2)


def slide(squares, piece, direction):
    (r, c), (dr, dc) = squares[piece], STEPS[direction]
    while 0 <= r + dr < 5 and 0 <= c + dc < 5:
        if (r + dr, c + dc) in squares:
            return r, c
{{- if eq .ID "pod-cannot-cross"}}
        if piece == len(squares) - 1 and (r, c) == CENTRE:
            break
{{- end}}
        r, c = r + dr, c + dc
{{- if eq .ID "pod-stops-on-centre"}}
        if piece == len(squares) - 1 and (r, c) == CENTRE:
            return r, c
{{- end}}
    return {{if eq .ID "edges-are-walls"}}r, c{{else}}squares[piece]{{end}}


def solve(letters, start):
    moves = {start: []}
    queue = deque([start])
    while queue:
        squares = queue.popleft()
        if {{if eq .ID "bot-wins"}}CENTRE in squares{{else}}squares[-1] == CENTRE{{end}}:
            return moves[squares], squares
        for piece in {{if eq .ID "pod-first"}}[len(letters) - 1, *range(len(letters) - 1)]{{else}}range(len(letters)){{end}}:
            for direction in {{if eq .ID "order-uldr"}}"ULDR"{{else}}"DLRU"{{end}}:
                after = squares[:piece] + (slide(squares, piece, direction),) + squares[piece + 1:]
                if after not in moves:
                    moves[after] = moves[squares] + [letters[piece] + direction]
                    queue.append(after)
    return [], start


rows = sys.stdin.read().split()
pieces = sorted((rows[r][c], (r, c)) for r in range(5) for c in range(5) if rows[r][c] != ".")
letters, start = zip(*pieces)
solution, final = solve(letters, start)
grid = dict(zip({{if eq .ID "prints-first-grid"}}start{{else}}final{{end}}, letters))
print(*solution)
print()
for r in range(5):
    print("".join(grid.get((r, c), ".") for c in range(5)))
