#!/usr/bin/env python3
"""Exits with 42 if standard input is a valid Rush Hour case, else 43."""
import re
import sys


def require(condition, reason):
    if not condition:
        print(reason, file=sys.stderr)
        sys.exit(43)


data = sys.stdin.buffer.read()
require(re.fullmatch(rb"([.a-z]{6}\n){6}", data), "expected 6 lines of 6 dots or lower-case letters")
text = data.decode()
require("x" in text, "there is no car x")
for letter in sorted(set(text) - set(".\n")):
    squares = [i for i, c in enumerate(text) if c == letter]
    gaps = {b - a for a, b in zip(squares, squares[1:])}
    require(gaps in ({1}, {7}), f"{letter} is not one straight vehicle of two or more squares")
{{- if .Conventional}}
    require(len(squares) <= 3, f"{letter} is longer than a truck")
require(text.count("x") == 2 and "xx" in text.split()[2], "x is not a car along the third row")
require("abcdefghijklmnopq".startswith("".join(sorted(set(text) - set(".x\n")))), "a letter is skipped")
{{- end}}
sys.exit(42)
