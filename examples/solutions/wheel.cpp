// Baekjoon 2840: a right solution.
#include <iostream>
#include <string>

static std::string solve() {
    int cells = 0, spins = 0, arrow = 0;
    std::cin >> cells >> spins;
    std::string wheel(cells, '?');
    while (spins-- > 0) {
        int steps = 0;
        char letter = 0;
        std::cin >> steps >> letter;
        arrow = (arrow + cells - steps % cells) % cells;
        if (wheel[arrow] == letter) {
            continue;
        }
        if (wheel[arrow] != '?' || wheel.find(letter) != std::string::npos) {
            return "!";
        }
        wheel[arrow] = letter;
    }
    return wheel.substr(arrow) + wheel.substr(0, arrow);
}

int main() {
    std::cout << solve() << '\n';
}
