#include <stdio.h>
#include <string.h>
int main(void) {
    char row[8];
    for (int i = 0; i < 3; i++) scanf("%7s", row);
    int n = 5 - (strrchr(row, 'x') - row);
    for (printf("%d\n", n); n > 0; n--) puts("x r");
}
