#include <sstream>
#include <string>
#include <vector>

using Lines = std::vector<std::string>;

// Gives each line with single spaces between its words, and no blank lines at the end.
static Lines linesOf(const std::string& text) {
    Lines lines;
    std::istringstream in(text);
    for (std::string raw, word; std::getline(in, raw);) {
        std::string line;
        for (std::istringstream words(raw); words >> word;) line += (line.empty() ? "" : " ") + word;
        lines.push_back(line);
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

#ifdef CREDIT
// What an answer says, whatever its form.
struct Attempt {
    bool solves;  // or rightly says that there is no solution
    int given, shortest;
};

static Attempt attempt(const Lines& input, const Lines& expected, const Lines& output, bool backwards);

#ifdef STATED_RATES
const bool statedRates = true;
#else
const bool statedRates = false;
#endif

static std::string inLowerCase(std::string text) {
    for (char& c : text) c |= c >= 'A' && c <= 'Z' ? 32 : 0;
    return text;
}

// Only a problem that states its credit takes a single letter here.
static bool isDirection(const std::string& text) {
    const std::string word = inLowerCase(text);
    return word == "left" || word == "right" || word == "up" || word == "down" || (statedRates && word.size() == 1 && word.find_first_of("lrud") == 0);
}

// Rewrites moves such as "fd1" or "Move f down by 1" in the statement's form, and drops all else.
// gap separates a move's piece from its direction.
static Lines tidyMoves(const Lines& lines, const std::string& gap) {
    // A word includes its dots, so that a row of a grid holds no move.
    const std::string digits = "0123456789", letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.", either = digits + letters;
    Lines moves;
    for (const std::string& line : lines) {
        std::string piece;
        bool moved = false;
        for (size_t start = line.find_first_of(either), end; start != std::string::npos; start = line.find_first_of(either, end)) {
            const bool number = digits.find(line[start]) != std::string::npos;
            end = line.find_first_not_of(number ? digits : letters, start);
            std::string word = line.substr(start, end - start);
            if (word.back() == '.') word.pop_back();
            if (word.empty()) continue;
            if (number) {
                if (moved) moves.back() += " " + word;
                piece = "", moved = false;
            } else if (!piece.empty() && isDirection(word)) {
                moves.push_back(piece + gap + word[0]);
                piece = "", moved = true;
            } else if (word.size() == 1) {
                piece = word, moved = false;
            } else if (isDirection(word.substr(1))) {
                moves.push_back(word[0] + gap + word[1]);
                piece = "", moved = true;
            }
        }
    }
    return moves;
}

// Gives the moves of an answer whose own form is not understood.
static Lines secondReading(const Lines& output);

struct Credit {
    double share;  // of the case
    bool longer;   // it is a legal solution, but not a shortest one
};

// What a rejected answer earns.
static Credit credit(const Lines& input, const Lines& expected, const std::string& output) {
    const Lines lines = linesOf(output.substr(output.compare(0, 3, "\xEF\xBB\xBF") == 0 ? 3 : 0));
    for (const Lines& reading : {lines, secondReading(lines)}) {
        for (bool backwards : {false, true}) {
            const Attempt a = attempt(input, expected, reading, backwards);
            if (a.solves && a.given <= a.shortest) return {SLIP_CREDIT, false};
            if (a.solves) return {1.0 * LONGER_CREDIT * a.shortest / a.given, a.shortest > 0};
        }
    }
    return {0, false};
}
#endif
