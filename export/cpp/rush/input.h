#include <algorithm>
#include <set>
#include <sstream>
#include <unordered_set>
#include <vector>

#ifndef SQUARES
#define SQUARES ".a-z"
#endif

int rows = 6, columns = 6, lane = 3;
std::string exitSide = "right";
const std::string squarePattern = "[" SQUARES "]", helpers = "abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ";

static void readHead() {
#ifdef HEADS
    const std::string head = inf.readLine();
    const std::set<std::string> heads{HEADS};
    ensuref(heads.count(head) == 1, "the first line is not one of the problem's lots");
    std::istringstream(head) >> rows >> columns >> exitSide >> lane;
#endif
}

#ifdef MOST_POSITIONS
// Counts them until there are too many. The grid has a wall after each row.
static size_t positions(const std::string& start) {
    std::unordered_set<std::string> seen{start};
    for (std::vector<std::string> open{start}; !open.empty() && seen.size() <= MOST_POSITIONS;) {
        const std::string grid = open.back();
        open.pop_back();
        for (int square = 0; square < int(grid.size()); square++) {
            if (grid[square] != '.') continue;
            for (int stride : {1, -1, columns + 1, -columns - 1}) {
                auto at = [&](int n) { return size_t(square + n * stride) < grid.size() ? grid[square + n * stride] : '#'; };
                int length = 1;
                while (at(1) != '.' && at(1) != '#' && at(length + 1) == at(1)) length++;
                if (length < 2) continue;
                std::string after = grid;
                std::swap(after[square], after[square + length * stride]);
                if (seen.insert(after).second) open.push_back(after);
            }
        }
    }
    return seen.size();
}
#endif

static void validate(const std::string& grid) {
    ensuref(grid.find('x') != std::string::npos, "there is no car x");
    // With a wall after each row, no vehicle can wrap round.
    std::string walled;
    for (int row = 0; row < rows; row++) walled += grid.substr(row * columns, columns) + '#';
    for (char letter : helpers + 'x') {
        std::vector<int> squares;
        for (size_t i = walled.find(letter); i != std::string::npos; i = walled.find(letter, i + 1)) squares.push_back(i);
        if (squares.empty()) continue;
        std::set<int> strides;
        for (size_t i = 1; i < squares.size(); i++) strides.insert(squares[i] - squares[i - 1]);
        ensuref(strides == std::set<int>{1} || strides == std::set<int>{columns + 1}, "%c is not one straight vehicle of two or more squares", letter);
#ifdef CONVENTIONAL
        ensuref(squares.size() <= (letter == 'x' ? 2u : 3u), "%c is too long", letter);
#endif
#if defined(CONVENTIONAL) || defined(HEADS)
        auto inLane = [](int i) { return (exitSide == "up" || exitSide == "down" ? i % (columns + 1) : i / (columns + 1)) == lane - 1; };
        ensuref(letter != 'x' || std::all_of(squares.begin(), squares.end(), inLane), "x does not lie along the exit's lane");
#endif
    }
#ifdef MOST_WALLS
    ensuref(std::count(grid.begin(), grid.end(), '#') <= MOST_WALLS, "there are too many walls");
#endif
#ifdef MOST_POSITIONS
    ensuref(positions(walled) <= MOST_POSITIONS, "it can reach too many positions");
#endif
}
