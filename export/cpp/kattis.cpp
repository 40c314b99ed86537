// Usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exit 42 accepts, 43 rejects.
#include <fstream>
#include <iostream>
#include <iterator>

#include "lines.h"
#include "answer.h"

static Lines readLines(std::istream& in) { return linesOf(std::string(std::istreambuf_iterator<char>(in), {})); }

int main(int argc, char** argv) {
    if (argc < 4) {
        std::cerr << "usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
        return 1;
    }
    std::ifstream inputFile(argv[1]), answerFile(argv[2]);
    const Lines input = readLines(inputFile), expected = readLines(answerFile);
    if (input.empty() || expected.empty()) {
        std::cerr << "cannot read the input or the judge's answer\n";
        return 1;
    }
    const std::string reason = fault(input, expected, readLines(std::cin));
    if (reason.empty()) return 42;
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << reason << "\n";
    return 43;
}
