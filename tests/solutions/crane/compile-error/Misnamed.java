class Solution { int solve(int[][] board, int[] moves) { return 0; } }
