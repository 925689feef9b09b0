"""Baekjoon 2840: passes every sample, but forgets that no letter stands in two cells."""


def solve() -> str:
    cells, spins = map(int, input().split())
    wheel = ["?"] * cells
    arrow = 0
    for _ in range(spins):
        steps, letter = input().split()
        arrow = (arrow - int(steps)) % cells
        if wheel[arrow] == letter:
            continue
        if wheel[arrow] != "?":
            return "!"
        wheel[arrow] = letter
    return "".join(wheel[arrow:] + wheel[:arrow])


print(solve())
