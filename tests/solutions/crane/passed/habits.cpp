// Globals, debugging prints that are still buffered at the end, and a main of its own.
#include <iostream>
#include <vector>
using namespace std;

vector<int> basket;
int vanished;

int solution(vector<vector<int>> board, vector<int> moves) {
    ios::sync_with_stdio(false);
    for (int move : moves) {
        for (auto &row : board) {
            int doll = row[move - 1];
            if (doll == 0) continue;
            row[move - 1] = 0;
            cout << "lifted " << doll;
            if (!basket.empty() && basket.back() == doll) {
                basket.pop_back();
                vanished += 2;
            } else basket.push_back(doll);
            break;
        }
    }
    return vanished;
}

int main() { cout << solution({{1}, {1}}, {1, 1}); }
