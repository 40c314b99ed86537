// Accepts any shortest Rush Hour answer.
// Usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exit 42 accepts, 43 rejects.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

static std::string feedback;

[[noreturn]] static void reject(const std::string& reason) {
    std::ofstream(feedback + "/judgemessage.txt") << reason << "\n";
    std::exit(43);
}

// Reads the next line that is not blank, with single spaces between its words.
static bool nextLine(std::string& line) {
    std::string raw, word;
    for (line.clear(); line.empty() && std::getline(std::cin, raw);) {
        for (std::istringstream words(raw); words >> word;) line += (line.empty() ? "" : " ") + word;
    }
    return !line.empty();
}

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

int main(int argc, char** argv) {
    if (argc < 4) {
        std::cerr << "usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
        return 1;
    }
    feedback = argv[3];
    std::string grid, line;
    for (std::ifstream input(argv[1]); input >> line;) grid += line;
    int shortest;
    if (grid.size() != 36 || !(std::ifstream(argv[2]) >> shortest)) {
        std::cerr << "cannot read the input or the judge's answer\n";
        return 1;
    }

    if (!nextLine(line)) reject("the answer is empty");
    if (line != std::to_string(shortest)) reject("the first line must be " + std::to_string(shortest));
    for (int n = 1; n <= shortest; n++) {
        if (!nextLine(line)) reject("the answer ends before move " + std::to_string(n));
        const std::string fault = play(grid, line);
        if (!fault.empty()) reject("move " + std::to_string(n) + ": " + fault);
    }
    if (nextLine(line)) reject("there is more output after the answer");
    if (shortest >= 0 && grid.substr(16, 2) != "xx") reject("after the last move x is not at the exit");
    return 42;
}
