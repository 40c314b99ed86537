// Breadth-first search over grids, each kept as a string of 36 characters.
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>

struct Node {
    std::string grid, move;
    int parent;
};

int main() {
    std::string start, row;
    while (std::cin >> row) start += row;

    const struct { char name; int dr, dc; } directions[] = {{'u', -1, 0}, {'d', 1, 0}, {'l', 0, -1}, {'r', 0, 1}};
    std::vector<Node> nodes{{start, "", -1}};
    std::unordered_set<std::string> seen{start};
    for (size_t i = 0; i < nodes.size(); i++) {
        const std::string grid = nodes[i].grid;
        if (grid.substr(16, 2) == "xx") {
            std::vector<std::string> moves;
            for (int at = i; at > 0; at = nodes[at].parent) moves.push_back(nodes[at].move);
            std::cout << moves.size() << "\n";
            for (; !moves.empty(); moves.pop_back()) std::cout << moves.back() << "\n";
            return 0;
        }
        // Each empty square can be entered by a vehicle that points at it.
        for (int square = 0; square < 36; square++) {
            if (grid[square] != '.') continue;
            for (auto d : directions) {
                auto behind = [&](int n) {
                    int r = square / 6 - n * d.dr, c = square % 6 - n * d.dc;
                    return r >= 0 && r < 6 && c >= 0 && c < 6 ? grid[6 * r + c] : '.';
                };
                const char vehicle = behind(1);
                int length = 1;
                while (vehicle != '.' && behind(length + 1) == vehicle) length++;
                if (length < 2) continue;
                std::string after = grid;
                std::swap(after[square], after[square - length * (6 * d.dr + d.dc)]);
                if (seen.insert(after).second) nodes.push_back({after, {vehicle, ' ', d.name}, int(i)});
            }
        }
    }
    std::cout << "-1\n";
}
