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
    const std::string reason = fault(input, expected, linesOf(readAll(ouf)));
    if (!reason.empty()) quitf(_wa, "%s", reason.c_str());
    quitf(_ok, "a right answer");
}
