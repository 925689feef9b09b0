/* Globals, debugging prints, a main of its own, and a board that it changes. */
#include <stdio.h>

int basket[1001], height, vanished;

int solution(int **board, size_t board_rows, size_t board_cols, int moves[], size_t moves_len) {
    for (size_t move = 0; move < moves_len; move++) {
        for (size_t row = 0; row < board_rows; row++) {
            int doll = board[row][moves[move] - 1];
            if (doll == 0) continue;
            board[row][moves[move] - 1] = 0;
            printf("lifted %d", doll);
            if (basket[height] == doll) {
                height--;
                vanished += 2;
            } else basket[++height] = doll;
            break;
        }
    }
    return vanished;
}

int main(void) { return 1; }
