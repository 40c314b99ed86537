// Usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exit 42 accepts, 43 rejects.
// With partial credit, whatever earns some is accepted, and its score is out of a last argument, or of 1.
#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>

#include "lines.h"
#include "answer.h"

static std::string readAll(std::istream& in) { return std::string(std::istreambuf_iterator<char>(in), {}); }

int main(int argc, char** argv) {
    if (argc < 4) {
        std::cerr << "usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT\n";
        return 1;
    }
    std::ifstream inputFile(argv[1]), answerFile(argv[2]);
    const Lines input = linesOf(readAll(inputFile)), expected = linesOf(readAll(answerFile));
    if (input.empty() || expected.empty()) {
        std::cerr << "cannot read the input or the judge's answer\n";
        return 1;
    }
    const std::string output = readAll(std::cin), reason = fault(input, expected, linesOf(output)), feedback = argv[3];
    if (!reason.empty()) std::ofstream(feedback + "/judgemessage.txt") << reason << "\n";
#ifdef CREDIT
    const double earned = reason.empty() ? 1 : credit(input, expected, output);
    const bool weighted = std::string(argv[argc - 2]) == "points";
    if (earned > 0) std::ofstream(feedback + "/score.txt") << std::setprecision(12) << earned * (weighted ? std::stod(argv[argc - 1]) : 1) << "\n";
    return earned > 0 ? 42 : 43;
#else
    return reason.empty() ? 42 : 43;
#endif
}
