#include <algorithm>
#include <set>
#include <vector>

const int side = 5, rows = side, columns = side, centre = 12;
const std::string squarePattern = "[.A-EX]", helpers = "ABCDE";

static void readHead() {}

static bool inside(int row, int column) { return row >= 0 && row < side && column >= 0 && column < side; }

static bool solvable(std::string start) {
    std::replace_if(start.begin(), start.end(), [](char c) { return c != '.' && c != 'X'; }, 'A');
    const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    std::set<std::string> seen{start};
    for (std::vector<std::string> open{start}; !open.empty();) {
        const std::string grid = open.back();
        open.pop_back();
        if (grid[centre] == 'X') return true;
        for (int from = 0; from < side * side; from++) {
            if (grid[from] == '.') continue;
            for (const auto& step : steps) {
                int row = from / side + step[0], column = from % side + step[1];
                while (inside(row, column) && grid[side * row + column] == '.') row += step[0], column += step[1];
                if (!inside(row, column)) continue;
                std::string after = grid;
                std::swap(after[from], after[side * (row - step[0]) + column - step[1]]);
                if (seen.insert(after).second) open.push_back(after);
            }
        }
    }
    return false;
}

static void validate(const std::string& grid) {
    for (char letter : helpers + 'X') ensuref(std::count(grid.begin(), grid.end(), letter) <= 1, "%c is used twice", letter);
    ensuref(grid.find('X') != std::string::npos, "there is no pod");
    ensuref(grid[centre] != 'X', "the pod starts on the centre");
    ensuref(solvable(grid), "there is no solution");
}
