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
