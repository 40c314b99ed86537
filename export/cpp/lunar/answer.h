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
