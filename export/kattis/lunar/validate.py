#!/usr/bin/env python3
"""Exits with 42 if standard input is a valid Lunar Lockout case, else 43."""
import re
import sys

CENTRE = (2, 2)


def require(condition, reason):
    if not condition:
        print(reason, file=sys.stderr)
        sys.exit(43)


def stops(at, taken):
    for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
        for n in range(1, 5):
            if (at[0] + n * dr, at[1] + n * dc) in taken:
                yield at[0] + (n - 1) * dr, at[1] + (n - 1) * dc
                break


def solvable(start):
    seen, stack = {start}, [start]
    while stack:
        pod, bots = stack.pop()
        if pod == CENTRE:
            return True
        taken = bots | {pod}
        after = {(to, bots) for to in stops(pod, taken)}
        after |= {(pod, bots - {bot} | {to}) for bot in bots for to in stops(bot, taken)}
        stack += after - seen
        seen |= after
    return False


data = sys.stdin.buffer.read()
require(re.fullmatch(rb"([.A-EX]{5}\n){5}", data), "expected 5 lines of 5 characters from .ABCDEX")
pieces = [(c, divmod(i, 6)) for i, c in enumerate(data.decode()) if c.isalpha()]
squares = dict(pieces)
require(len(squares) == len(pieces), "a letter is used twice")
require("X" in squares, "there is no pod")
pod = squares.pop("X")
require(squares, "there is no bot")
{{- if .Conventional}}
require("ABCDE".startswith("".join(sorted(squares))), "a letter is skipped")
{{- end}}
require(pod != CENTRE, "the pod starts on the centre")
require(solvable((pod, frozenset(squares.values()))), "there is no solution")
sys.exit(42)
