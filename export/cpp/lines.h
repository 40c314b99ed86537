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

// The share of a case that a rejected answer earns.
static double credit(const Lines& input, const Lines& expected, const std::string& output) {
    const Lines lines = linesOf(output.substr(output.compare(0, 3, "\xEF\xBB\xBF") == 0 ? 3 : 0));
    Attempt a = attempt(input, expected, lines, false);
    if (!a.solves) a = attempt(input, expected, lines, true);
    return !a.solves ? 0 : a.given <= a.shortest ? SLIP_CREDIT : LONGER_CREDIT * a.shortest / a.given;
}
#endif
