// A testlib checker. Usage: check INPUT OUTPUT ANSWER.
#include "testlib.h"

#include "lines.h"
#include "answer.h"

static std::string readAll(InStream& in) {
    std::string text;
    while (!in.eof()) text += in.readChar();
    return text;
}

int main(int argc, char** argv) {
    registerTestlibCmd(argc, argv);
    const Lines input = linesOf(readAll(inf)), expected = linesOf(readAll(ans));
    if (input.empty() || expected.empty()) quitf(_fail, "cannot read the input or the jury's answer");
    const std::string output = readAll(ouf), reason = fault(input, expected, linesOf(output));
#ifdef CREDIT
    const double percent = reason.empty() ? 0 : 100 * credit(input, expected, output);
    if (percent > 0) quitp(percent, "%s", reason.c_str());
#endif
    if (!reason.empty()) quitf(_wa, "%s", reason.c_str());
    quitf(_ok, "a right answer");
}
