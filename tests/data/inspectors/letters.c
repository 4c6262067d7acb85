/* A map in rows of text, which cc65 turns into PETSCII. */
#include <conio.h>

const char cave[3][6] = {"XXXXX", "X o X", "XXXXX"};
char seen;

void main(void) {
    clrscr();
    cputsxy(5, 3, "hi"); /* HERE */
    while (1)
        seen = cave[1][4]; /* READ */
}
