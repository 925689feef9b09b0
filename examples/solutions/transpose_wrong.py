"""Baekjoon 4732: passes the sample, but forgets that B#, Cb and Fb are notes too."""

SHARPS = ["A", "A#", "B", "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#"]
FLATS = {"Bb": "A#", "Db": "C#", "Eb": "D#", "Gb": "F#", "Ab": "G#", "E#": "F"}

while (line := input()) != "***":
    shift = int(input())
    pitches = [SHARPS.index(FLATS.get(note, note)) for note in line.split()]
    print(*(SHARPS[(pitch + shift) % 12] for pitch in pitches))
