#include <algorithm>
#include <numeric>

// Plays one move, and returns why it is illegal or else "".
static std::string play(std::string& grid, const std::string& move) {
    const size_t direction = move.size() == 3 ? std::string("lrud").find(move[2]) : std::string::npos;
    if (direction == std::string::npos || move[0] < 'a' || move[0] > 'z' || move[1] != ' ') {
        return "it is not a vehicle's letter and a direction";
    }
    if (grid.find(move[0]) == std::string::npos) return "there is no such vehicle";
    const int first = grid.find(move[0]), last = grid.rfind(move[0]);
    const bool vertical = last - first >= 6, forward = direction % 2;
    if (vertical != (direction >= 2)) return "the vehicle cannot go that way";
    const int front = forward ? last : first, back = forward ? first : last;
    if ((vertical ? front / 6 : front % 6) == (forward ? 5 : 0)) return "the vehicle is at the edge";
    const int ahead = front + (vertical ? 6 : 1) * (forward ? 1 : -1);
    if (grid[ahead] != '.') return std::string("the vehicle is blocked by ") + grid[ahead];
    std::swap(grid[ahead], grid[back]);
    return "";
}

// Says why an output is wrong, or returns "". Any shortest answer is right.
static std::string fault(const Lines& input, const Lines& expected, Lines output) {
    output.erase(std::remove(output.begin(), output.end(), ""), output.end());
    if (output.empty()) return "the answer is empty";
    if (output[0] != expected[0]) return "the first line must be " + expected[0];
    std::string grid = std::accumulate(input.begin(), input.end(), std::string());
    for (size_t n = 1; n < expected.size(); n++) {
        if (n == output.size()) return "the answer ends before move " + std::to_string(n);
        const std::string reason = play(grid, output[n]);
        if (!reason.empty()) return "move " + std::to_string(n) + ": " + reason;
    }
    if (output.size() > expected.size()) return "there is more output after the answer";
    return expected[0] == "-1" || grid.substr(16, 2) == "xx" ? "" : "after the last move x is not at the exit";
}
