import java.util.*;

// Counts pairs, not dolls.
class Solution {
    static Deque<Integer> basket = new ArrayDeque<>();
    static int vanished;

    static int solution(int[][] board, int[] moves) {
        for (int move : moves) {
            for (int[] row : board) {
                int doll = row[move - 1];
                if (doll == 0) continue;
                row[move - 1] = 0;
                System.out.print("lifted " + doll);
                if (!basket.isEmpty() && basket.peek() == doll) {
                    basket.pop();
                    vanished += 1;
                } else basket.push(doll);
                break;
            }
        }
        System.out.close();
        return vanished;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().solution(new int[][] {{1}, {1}}, new int[] {1, 1}));
    }
}
