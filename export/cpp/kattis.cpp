// Usage: check INPUT ANSWER FEEDBACK_DIR < OUTPUT. Exit 42 accepts, 43 rejects.
// With CREDIT, which only the Gradescope autograder has, a rejected answer's share of the case goes to score.txt,
// followed by 1 if it is a longer solution and 0 if not.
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
    if (!reason.empty()) {
        const Credit earned = credit(input, expected, output);
        std::ofstream(feedback + "/score.txt") << std::setprecision(12) << earned.share << " " << earned.longer << "\n";
    }
#endif
    return reason.empty() ? 42 : 43;
}
