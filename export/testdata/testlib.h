// A stand-in for the few parts of testlib that the exported programs use.
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <regex.h>
#include <string>

enum Verdict { _ok = 0, _wa = 1, _fail = 3 };

#define quitf(verdict, ...) (std::fprintf(stderr, __VA_ARGS__), std::exit(verdict))
#define ensuref(condition, ...) ((condition) ? void() : quitf(_fail, __VA_ARGS__))

struct InStream {
    std::string text;
    size_t at = 0;

    void load(std::istream&& in) { text.assign(std::istreambuf_iterator<char>(in), {}); }
    bool eof() const { return at == text.size(); }
    char readChar() { return text[at++]; }
    void readEoln() { ensuref(!eof() && readChar() == '\n', "expected the end of a line"); }
    void readEof() const { ensuref(eof(), "expected the end of the input"); }

    std::string readLine() {
        const std::string line = text.substr(at, text.find('\n', at) - at);
        at += line.size();
        readEoln();
        return line;
    }

    std::string readToken(const std::string& pattern, const std::string& name) {
        const std::string token = text.substr(at, text.find_first_of(" \t\r\n", at) - at);
        regex_t whole;
        regcomp(&whole, ("^" + pattern + "$").c_str(), REG_EXTENDED);
        ensuref(regexec(&whole, token.c_str(), 0, nullptr, 0) == 0, "a wrong %s", name.c_str());
        at += token.size();
        return token;
    }
};

inline InStream inf, ouf, ans;

inline void registerTestlibCmd(int, char** argv) {
    inf.load(std::ifstream(argv[1]));
    ouf.load(std::ifstream(argv[2]));
    if (ouf.text.rfind("\xEF\xBB\xBF", 0) == 0) ouf.at = 3;
    ans.load(std::ifstream(argv[3]));
}

inline void registerValidation(int, char**) { inf.load(std::move(std::cin)); }
