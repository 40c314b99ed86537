import sys
n = 5 - sys.stdin.read().split()[2].rindex("x")
print(n, *["x r"] * n, sep="\n")
