// Breadth-first search over grids that tries the moves in alphabetical order.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>

int main() {
    std::string start, row;
    while (std::cin >> row) start += row;

    const struct { char name; int dr, dc; } directions[] = { {'D', 1, 0}, {'L', 0, -1}, {'R', 0, 1}, {'U', -1, 0} };
    auto inside = [](int r, int c) { return r >= 0 && r < 5 && c >= 0 && c < 5; };
    std::unordered_map<std::string, std::string> moves{ {start, ""} };
    std::queue<std::string> queue;
    for (queue.push(start); !queue.empty(); queue.pop()) {
        const std::string grid = queue.front(), path = moves[grid];
        if (grid[12] == 'X') {
            std::cout << path << "\n\n";
            for (int r = 0; r < 5; r++) std::cout << grid.substr(5 * r, 5) << "\n";
            return 0;
        }
        for (char piece : std::string("ABCDEX")) {
            const size_t from = grid.find(piece);
            if (from == std::string::npos) continue;
            for (auto d : directions) {
                int r = from / 5 + d.dr, c = from % 5 + d.dc;
                while (inside(r, c) && grid[5 * r + c] == '.') r += d.dr, c += d.dc;
                if (!inside(r, c)) continue;
                std::string after = grid;
                std::swap(after[from], after[5 * (r - d.dr) + c - d.dc]);
                if (moves.emplace(after, path + (path.empty() ? "" : " ") + piece + d.name).second) queue.push(after);
            }
        }
    }
}
