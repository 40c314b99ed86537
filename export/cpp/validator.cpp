// A testlib validator, which reads a case on standard input.
#include "testlib.h"

#include <string>

#include "input.h"

int main(int argc, char** argv) {
    registerValidation(argc, argv);
    std::string grid;
    readHead();
    for (int row = 0; row < rows; row++) {
        grid += inf.readToken(squarePattern + "{" + std::to_string(columns) + "}", "row");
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
