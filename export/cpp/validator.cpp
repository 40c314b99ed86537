// A testlib validator, which reads a case on standard input.
#include "testlib.h"

#include <string>

#include "input.h"

int main(int argc, char** argv) {
    registerValidation(argc, argv);
    std::string grid;
    for (int row = 0; row < side; row++) {
        grid += inf.readToken(rowPattern, "row");
        inf.readEoln();
    }
    inf.readEof();
    validate(grid);
#ifdef CONVENTIONAL
    for (size_t i = 1; i < helpers.size(); i++) {
        const bool skips = grid.find(helpers[i]) != std::string::npos && grid.find(helpers[i - 1]) == std::string::npos;
        ensuref(!skips, "the letters skip %c", helpers[i - 1]);
    }
#endif
}
