package boardtest

// EmptyLots are boards with x alone, which need 0 to 3 steps. [Programs] get them right.
var EmptyLots = []string{
	"....../....../....xx/....../....../......", "....../....../...xx./....../....../......",
	"....../....../..xx../....../....../......", "....../....../.xx.../....../....../......",
}

// Programs has, by extension, a program in each language that drives x straight out.
var Programs = map[string]string{
	".c": `#include <stdio.h>
#include <string.h>
int main(void) {
    char row[8];
    for (int i = 0; i < 3; i++) scanf("%7s", row);
    int n = 5 - (strrchr(row, 'x') - row);
    for (printf("%d\n", n); n > 0; n--) puts("x r");
}
`,
	".cpp": `#include <iostream>
int main() {
    std::string row;
    std::cin >> row >> row >> row;
    int n = 5 - row.rfind('x');
    for (std::cout << n << "\n"; n > 0; n--) std::cout << "x r\n";
}
`,
	".java": `package edu.course;
class Helper {}
public class Drive {
    static class Inner {}
    public static void main(String[] args) {
        var in = new java.util.Scanner(System.in);
        in.next();
        in.next();
        int n = 5 - in.next().lastIndexOf('x');
        System.out.print(n + "\n" + "x r\n".repeat(n));
    }
}
`,
	".py": `import sys
n = 5 - sys.stdin.read().split()[2].rindex("x")
print(n, *["x r"] * n, sep="\n")
`,
	".js": `const n = 5 - require("fs").readFileSync(0, "utf8").split(/\s+/)[2].lastIndexOf("x");
console.log(n + "\nx r".repeat(n));
`,
	".go": `package main

import (
	"fmt"
	"strings"
)

func main() {
	var row string
	fmt.Scan(&row, &row, &row)
	n := 5 - strings.LastIndex(row, "x")
	fmt.Print(n, "\n", strings.Repeat("x r\n", n))
}
`,
}
