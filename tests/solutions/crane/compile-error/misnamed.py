def solve(board, moves): return 0
