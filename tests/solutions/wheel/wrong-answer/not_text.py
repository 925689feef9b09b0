# Never reads, and prints bytes that are not text.
import sys

sys.stdout.buffer.write(bytes(range(256)))
