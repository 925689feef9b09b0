# Shares its name with a module that it imports, and reads through open(0).
import random

NAMES = "A A# B C C# D D# E F F# G G#".split()
lines = open(0).read().splitlines()
random.shuffle([1, 2])
for notes, shift in zip(lines[::2], lines[1::2]):
    print(*(NAMES[(NAMES.index(n[0]) + n.count("#") - n.count("b") + int(shift)) % 12] for n in notes.split()))
