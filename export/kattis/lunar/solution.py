#!/usr/bin/env python3
{{- if .ID}}
# Wrong on purpose. {{.Description}}.
{{- end}}
{{- $bestFirst := eq .ID "greedy" "overestimates-distance"}}
"""{{if $bestFirst}}Best{{else}}Breadth{{end}}-first search that tries the moves in alphabetical order."""
import sys
{{- if $bestFirst}}
from heapq import heappop, heappush
from itertools import count
{{- else}}
from collections import deque
{{- end}}

STEPS = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}
CENTRE = (2, 2)


def slide(squares, piece, direction):
    (r, c), (dr, dc) = squares[piece], STEPS[direction]
    while 0 <= r + dr < 5 and 0 <= c + dc < 5:
        if (r + dr, c + dc) in squares{{if eq .ID "pod-is-no-blocker"}}[:-1]{{end}}:
{{- if eq .ID "pod-is-no-blocker"}}
            if (r, c) == squares[-1] and piece < len(squares) - 1:
                return r - dr, c - dc
{{- else if eq .ID "bots-avoid-centre"}}
            if (r, c) == CENTRE and piece < len(squares) - 1:
                break
{{- end}}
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
{{- if eq .ID "bots-fly-off"}}
    if piece < len(squares) - 1:
        return -9, -9
{{- end}}
    return {{if eq .ID "edges-are-walls"}}r, c{{else}}squares[piece]{{end}}


def choices(letters, squares):
{{- if eq .ID "pod-first"}}
    pieces = [len(letters) - 1, *range(len(letters) - 1)]
{{- else if eq .ID "scan-order"}}
    pieces = sorted(range(len(letters)), key=squares.__getitem__)
{{- else if eq .ID "only-pod-moves"}}
    pieces = [len(letters) - 1]
{{- else if eq .ID "four-bots"}}
    pieces = [piece for piece, letter in enumerate(letters) if letter != "E"]
{{- else if eq .ID "stops-at-gap"}}
    pieces = [piece for piece, letter in enumerate(letters) if letter in ("ABCDEX"[piece], "X")]
{{- else}}
    pieces = range(len(squares))
{{- end}}
{{- if eq .ID "direction-first"}}
    return [(piece, direction) for direction in "DLRU" for piece in pieces]
{{- else}}
    return [(piece, direction) for piece in pieces for direction in "{{or .Order "DLRU"}}"]
{{- end}}


def solve(letters, start):
{{- if eq .ID "no-visited-set"}}
    def search(squares, left):
        if left == 0:
            return ([], squares) if squares[-1] == CENTRE else None
        for piece, direction in choices(letters, squares):
            after = squares[:piece] + (slide(squares, piece, direction),) + squares[piece + 1:]
            found = after != squares and search(after, left - 1)
            if found:
                return [letters[piece] + direction] + found[0], found[1]

    return next(filter(None, (search(start, depth) for depth in range(99))))
{{- else if $bestFirst}}
    best, order = {start: 0}, count()
    heap = [(0, next(order), [], start)]
    while heap:
        _, _, moves, squares = heappop(heap)
        if len(moves) > best[squares]:
            continue
        if squares[-1] == CENTRE:
            return moves, squares
        for piece, direction in choices(letters, squares):
            after = squares[:piece] + (slide(squares, piece, direction),) + squares[piece + 1:]
            if after not in best{{if ne .ID "greedy"}} or len(moves) + 1 < best[after]{{end}}:
                best[after] = len(moves) + 1
                priority = {{if ne .ID "greedy"}}best[after] + {{end}}abs(after[-1][0] - 2) + abs(after[-1][1] - 2)
                heappush(heap, (priority, next(order), moves + [letters[piece] + direction], after))
    return [], start
{{- else}}
    seen = { {{- if eq .ID "forgets-pod"}}frozenset(start){{else if eq .ID "forgets-bot"}}start[letters.count("A"):]{{else}}start{{end -}} }
    queue = deque([([], start)])
    while queue:
        moves, squares = queue.{{if eq .ID "depth-first"}}pop{{else}}popleft{{end}}()
        if {{if eq .ID "bot-wins"}}CENTRE in squares{{else}}squares[-1] == CENTRE{{end}}:
            return moves, squares
        for piece, direction in choices(letters, squares):
            after = squares[:piece] + (slide(squares, piece, direction),) + squares[piece + 1:]
            if {{if eq .ID "forgets-pod"}}frozenset(after){{else if eq .ID "forgets-bot"}}after[letters.count("A"):]{{else}}after{{end}} not in seen{{if eq .ID "depth-limit"}} and len(moves) < 13{{end}}:
                seen.add({{if eq .ID "forgets-pod"}}frozenset(after){{else if eq .ID "forgets-bot"}}after[letters.count("A"):]{{else}}after{{end}})
                queue.append((moves + [letters[piece] + direction], after))
    return [], start
{{- end}}


rows = sys.stdin.read().split()
pieces = sorted((rows[r][c], (r, c)) for r in range(5) for c in range(5) if rows[r][c] != ".")
letters, start = zip(*pieces)
solution, final = solve(letters, start)
grid = dict(zip({{if eq .ID "prints-first-grid"}}start{{else}}final{{end}}, letters))
print(*solution)
print()
for r in range(5):
    print("".join(grid.get((r, c), ".") for c in range(5)))
