// Says why an output is wrong, or returns "". Only one answer is right.
static std::string fault(const Lines&, const Lines& expected, const Lines& output) {
    if (output.empty()) return "the answer is empty";
    for (size_t i = 0; i < expected.size(); i++) {
        const std::string line = "line " + std::to_string(i + 1);
        if (i == output.size()) return "the answer ends before " + line;
        if (output[i] != expected[i]) return line + " must be " + (expected[i].empty() ? "blank" : expected[i]);
    }
    return output.size() > expected.size() ? "there is more output after the final grid" : "";
}

#ifdef CREDIT
// Plays one move, and reports whether it is legal.
static bool play(std::string& grid, char piece, char way) {
    const size_t from = grid.find(piece);
    if (from == std::string::npos) return false;
    const int down = (way == 'D') - (way == 'U'), across = (way == 'R') - (way == 'L');
    for (int row = int(from / 5) + down, column = int(from % 5) + across; row >= 0 && row < 5 && column >= 0 && column < 5; row += down, column += across) {
        if (grid[5 * row + column] == '.') continue;
        const size_t to = 5 * (row - down) + column - across;
        std::swap(grid[from], grid[to]);
        return to != from;
    }
    return false;
}

static Lines secondReading(const Lines& output) { return tidyMoves(output, ""); }

// Finds the moves among whatever else was printed.
static Attempt attempt(const Lines& input, const Lines& expected, const Lines& output, bool backwards) {
    std::string grid, text;
    for (const std::string& row : input) grid += row;
    for (const std::string& line : output) {
        for (char c : line) text += c == ':' || c == '>' || c == '?' ? std::string{c, ' '} : std::string{c};  // a prompt may run into a move
        text += ' ';
    }
    Attempt a{false, 0, int(expected[0].size() + 1) / 3};
    std::istringstream in(text);
    Lines words;
    for (std::string word; in >> word;) words.push_back(word);
    for (const std::string& word : backwards ? Lines(words.rbegin(), words.rend()) : words) {
        if (word.size() != 2 || word.find_first_of("abcdexABCDEX") != 0 || word.find_last_of("lrudLRUD") != 1) continue;
        if (!play(grid, word[0] & ~32, word[1] & ~32)) return a;
        a.given++;
    }
    a.solves = grid[12] == 'X';
    return a;
}
#endif
