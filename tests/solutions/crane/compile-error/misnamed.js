function solve(board, moves) { return 0; }
