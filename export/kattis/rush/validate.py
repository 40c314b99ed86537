#!/usr/bin/env python3
"""Exits with 42 if standard input is a valid Rush Hour case, else 43."""
import re
import sys


def require(condition, reason):
    if not condition:
        print(reason, file=sys.stderr)
        sys.exit(43)


data = sys.stdin.buffer.read().decode("latin-1")
{{- if .HasHeader}}
head, _, text = data.partition("\n")
require(head in [{{.Heads}}], "the first line is not one of the problem's lots")
{{- else}}
head, text = "6 6 right 3", data
{{- end}}
rows, columns, side, lane = head.split()
width, lane = int(columns) + 1, int(lane) - 1
require(re.fullmatch("([{{.Squares}}]{%s}\n){%s}" % (columns, rows), text), f"expected {rows} lines of {columns} characters from [{{.Squares}}]")
require("x" in text, "there is no car x")
{{- if .Stated.Walls}}
require(text.count("#") <= {{.Stated.Walls}}, "there are too many walls")
{{- end}}
vehicles = {letter: [i for i, c in enumerate(text) if c == letter] for letter in sorted(set(text) - set(".#\n"))}
for letter, squares in vehicles.items():
    gaps = {b - a for a, b in zip(squares, squares[1:])}
    require(gaps in ({1}, {width}), f"{letter} is not one straight vehicle of two or more squares")
{{- if .Conventional}}
    require(len(squares) <= (2 if letter == "x" else 3), f"{letter} is too long")
others = set(vehicles) - {"x"}
require(others == set("abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ"[:len(others)]), "a letter is skipped")
{{- end}}
{{- if or .Conventional .HasHeader}}
require({divmod(i, width)[side in ("up", "down")] for i in vehicles["x"]} == {lane}, "x does not lie along the exit's lane")
{{- end}}
{{- if .Stated.Positions}}

# A position is the bit set of each vehicle's squares.
floor = sum(1 << width + i for i, c in enumerate(text) if c not in "#\n")
strides = [squares[1] - squares[0] for squares in vehicles.values()]
stack = [tuple(sum(1 << width + i for i in squares) for squares in vehicles.values())]
seen = set(stack)
while stack:
    position = stack.pop()
    empty = floor - sum(position)
    for i, (squares, stride) in enumerate(zip(position, strides)):
        for moved in squares >> stride, squares << stride:
            if moved & empty:
                after = position[:i] + (moved,) + position[i + 1:]
                if after not in seen:
                    seen.add(after)
                    stack.append(after)
    require(len(seen) <= {{.Stated.Positions}}, "it can reach too many positions")
{{- end}}
sys.exit(42)
