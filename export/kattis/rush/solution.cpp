// Breadth-first search over grids, each kept as one string.
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>

const bool slides = {{.Slides}};

struct Node {
    std::string grid, move;
    int parent;
};

struct Direction {
    char name;
    int dr, dc;
};

int main() {
    int rows = 6, columns = 6, lane = 3;
    std::string side = "right", start, row;
{{- if .HasHeader}}
    std::cin >> rows >> columns >> side >> lane;
{{- end}}
    while (std::cin >> row) start += row;

    const Direction up{'u', -1, 0}, down{'d', 1, 0}, left{'l', 0, -1}, right{'r', 0, 1};
    const Direction out = side == "up" ? up : side == "down" ? down : side == "left" ? left : right;
    const int gate = out.dr ? (out.dr > 0) * (rows - 1) * columns + lane - 1 : (lane - 1) * columns + (out.dc > 0) * (columns - 1);
    std::vector<Node> nodes{Node{start, "", -1}};
    std::unordered_set<std::string> seen{start};
    for (size_t i = 0; i < nodes.size(); i++) {
        const std::string grid = nodes[i].grid;
        if (grid[gate] == 'x' && grid[gate - columns * out.dr - out.dc] == 'x') {
            std::vector<std::string> moves;
            for (int at = i; at > 0; at = nodes[at].parent) moves.push_back(nodes[at].move);
            std::cout << moves.size() << "\n";
            for (; !moves.empty(); moves.pop_back()) std::cout << moves.back() << "\n";
            return 0;
        }
        // Each empty square can be entered by a vehicle that points at it.
        for (int square = 0; square < rows * columns; square++) {
            if (grid[square] != '.') continue;
            for (auto d : {up, down, left, right}) {
                auto behind = [&](int n) {
                    int r = square / columns - n * d.dr, c = square % columns - n * d.dc;
                    return r >= 0 && r < rows && c >= 0 && c < columns ? grid[columns * r + c] : '#';
                };
                const char vehicle = behind(1);
                int length = 1;
                while (vehicle != '.' && vehicle != '#' && behind(length + 1) == vehicle) length++;
                std::string after = grid;
                const int stride = columns * d.dr + d.dc;
                for (int n = 0; length > 1 && (n == 0 || slides) && behind(-n) == '.'; n++) {
                    std::swap(after[square + n * stride], after[square + (n - length) * stride]);
                    if (!seen.insert(after).second) continue;
                    nodes.push_back({after, std::string{vehicle, ' ', d.name} + (slides ? " " + std::to_string(n + 1) : ""), int(i)});
                }
            }
        }
    }
    std::cout << "-1\n";
}
