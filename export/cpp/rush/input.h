#include <set>
#include <vector>

const int side = 6;
const std::string rowPattern = "[.a-z]{6}", helpers = "abcdefghijklmnopqrstuvwyz";

static void validate(const std::string& grid) {
    ensuref(grid.find('x') != std::string::npos, "there is no car x");
    for (char letter : helpers + 'x') {
        // With a gap after each row, no vehicle can wrap round.
        std::vector<int> squares;
        for (int i = 0; i < side * side; i++) {
            if (grid[i] == letter) squares.push_back(i + i / side);
        }
        if (squares.empty()) continue;
        std::set<int> strides;
        for (size_t i = 1; i < squares.size(); i++) strides.insert(squares[i] - squares[i - 1]);
        const bool flat = strides == std::set<int>{1};
        ensuref(flat || strides == std::set<int>{side + 1}, "%c is not one straight vehicle of two or more squares", letter);
#ifdef CONVENTIONAL
        ensuref(squares.size() <= 3, "%c is longer than a truck", letter);
        ensuref(letter != 'x' || (flat && squares.size() == 2 && squares[0] / (side + 1) == 2), "x is not a car along the third row");
#endif
    }
}
