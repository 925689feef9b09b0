package programmers;

import java.util.*;

// Statics, debugging prints, a main of its own, and a board that it changes.
public class 인형뽑기 {
    static Deque<Integer> basket = new ArrayDeque<>();
    static int vanished;

    public int solution(int[][] board, int[] moves) {
        for (int move : moves) {
            for (int[] row : board) {
                int doll = row[move - 1];
                if (doll == 0) continue;
                row[move - 1] = 0;
                System.out.print("lifted " + doll);
                if (!basket.isEmpty() && basket.peek() == doll) {
                    basket.pop();
                    vanished += 2;
                } else basket.push(doll);
                break;
            }
        }
        System.out.close();
        return vanished;
    }

    public static void main(String[] args) {
        System.out.println(new 인형뽑기().solution(new int[][] {{1}, {1}}, new int[] {1, 1}));
    }
}
