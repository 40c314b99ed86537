#include <algorithm>
#include <numeric>

#ifdef SLIDES
const bool slides = true;
#else
const bool slides = false;
#endif

struct Move {
    char vehicle, way;
    int distance;  // 0 where none is written
};

// Reads a letter, a direction in either case, and perhaps a distance.
static bool readMove(const std::string& line, Move& move) {
    auto among = [&](size_t i, const char* set) { return i < line.size() && std::string(set).find(line[i]) != std::string::npos; };
    auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    if (!among(1, " ") || !isLetter(line[0]) || !among(2, "lrudLRUD")) return false;
    if (line.size() > 3 && !(among(3, " ") && among(4, "123456789") && (line.size() == 5 || (line.size() == 6 && among(5, "0123456789"))))) return false;
    move = {line[0], line[2], line.size() > 3 ? std::stoi(line.substr(4)) : 0};
    return true;
}

struct Lot {
    int rows = 6, columns = 6, lane = 3;
    std::string side = "right", grid;

    explicit Lot(const Lines& input) {
        const bool headed = input[0].find(' ') != std::string::npos;
        if (headed) std::istringstream(input[0]) >> rows >> columns >> side >> lane;
        grid = std::accumulate(input.begin() + headed, input.end(), std::string());
    }

    bool has(char vehicle) const { return grid.find(vehicle) != std::string::npos; }

    // Moves a vehicle one square, and returns why that is illegal or else "".
    std::string step(char vehicle, char way) {
        if (!has(vehicle)) return "there is no such vehicle";
        const int first = grid.find(vehicle), last = grid.rfind(vehicle);
        const bool vertical = last - first >= columns, forward = way == 'r' || way == 'd';
        if (vertical != (way == 'u' || way == 'd')) return "the vehicle cannot go that way";
        const int front = forward ? last : first, back = forward ? first : last;
        if ((vertical ? front / columns : front % columns) == (forward ? (vertical ? rows : columns) - 1 : 0)) return "the vehicle is at the edge";
        const int ahead = front + (vertical ? columns : 1) * (forward ? 1 : -1);
        if (grid[ahead] != '.') return "the vehicle is blocked by " + (grid[ahead] == '#' ? "a wall" : grid.substr(ahead, 1));
        std::swap(grid[ahead], grid[back]);
        return "";
    }

    std::string play(const Move& move) {
        std::string reason;
        for (int n = 0; n < std::max(move.distance, 1) && reason.empty(); n++) reason = step(move.vehicle, move.way);
        return reason;
    }

    bool solved() const {
        const bool vertical = side == "up" || side == "down", far = side == "right" || side == "down";
        const int stride = vertical ? columns : 1, first = (lane - 1) * (vertical ? 1 : columns) + far * ((vertical ? rows : columns) - 2) * stride;
        return grid[first] == 'x' && grid[first + stride] == 'x';
    }
};

// Says why an output is wrong, or returns "". Any shortest answer is right.
static std::string fault(const Lines& input, const Lines& expected, Lines output) {
    output.erase(std::remove(output.begin(), output.end(), ""), output.end());
    if (output.empty()) return "the answer is empty";
    if (output[0] != expected[0]) return "the first line must be " + expected[0];
    Lot lot(input);
    for (size_t n = 1; n < expected.size(); n++) {
        if (n == output.size()) return "the answer ends before move " + std::to_string(n);
        Move move;
        std::string reason = slides ? "it is not a vehicle's letter, a direction and a distance" : "it is not a vehicle's letter and a direction";
        if (readMove(output[n], move) && move.way >= 'a' && (move.distance > 0) == slides) reason = lot.play(move);
        if (!reason.empty()) return "move " + std::to_string(n) + ": " + reason;
    }
    if (output.size() > expected.size()) return "there is more output after the answer";
    return expected[0] == "-1" || lot.solved() ? "" : "after the last move x is not at the exit";
}

#ifdef CREDIT
// Gives the whole number that a line ends in, or "".
static std::string lastNumber(const std::string& line) {
    size_t start = line.find_last_not_of("0123456789") + 1;
    if (start == line.size()) return "";
    if (start > 0 && line[start - 1] == '-') start--;
    const char before = start > 0 ? line[start - 1] : ' ';
    const bool joined = (before >= '0' && before <= '9') || ((before | 32) >= 'a' && (before | 32) <= 'z') || before == '_' || before == '.' || before == '-';
    return joined ? "" : line.substr(start);
}

static Lines secondReading(const Lines& output) { return statedRates ? tidyMoves(output, " ") : Lines(); }

// Shortens a direction that is spelled out, as in "a left 2".
static std::string abbreviated(std::string line) {
    const std::string lower = inLowerCase(line) + " ";
    for (const std::string word : {" left ", " right ", " up ", " down "}) {
        if (lower.compare(1, word.size(), word) == 0) return line.erase(3, word.size() - 3);
    }
    return line;
}

// Finds the moves among whatever else was printed.
static Attempt attempt(const Lines& input, const Lines& expected, const Lines& output, bool backwards) {
    Lot lot(input);
    Attempt a{false, 0, std::max(std::stoi(expected[0]), 0)};
    bool saysNone = false, saysNumber = false;
    for (const std::string& line : backwards ? Lines(output.rbegin(), output.rend()) : output) {
        Move move;
        if (readMove(abbreviated(line), move)) {
            if (!lot.has(move.vehicle)) move.vehicle |= 32;
            move.way |= 32;
            if (!lot.play(move).empty()) return a;
            a.given += slides ? 1 : std::max(move.distance, 1);
        } else {
            for (const char* words : {"no solution", "unsolvable", "impossible"}) saysNone |= inLowerCase(line).find(words) != std::string::npos;
            saysNone |= lastNumber(line) == "-1";
            saysNumber |= statedRates ? lastNumber(line) == "0" : !lastNumber(line).empty();
        }
    }
    a.solves = a.given > 0 ? lot.solved() : (saysNumber || saysNone) && expected[0] == (saysNone ? "-1" : "0");
    return a;
}
#endif
