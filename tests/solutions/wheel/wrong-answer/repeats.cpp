// Lets a letter stand in two cells.
#include <bits/stdc++.h>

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
        if (wheel[arrow] != '?') {
            return "!";
        }
        wheel[arrow] = letter;
    }
    return wheel.substr(arrow) + wheel.substr(0, arrow);
}

int main() {
    std::cout << solve() << '\n';
}
