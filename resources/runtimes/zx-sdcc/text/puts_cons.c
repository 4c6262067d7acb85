#include <stdio.h>

int puts_cons(const char *text) {
    while (*text)
        fputc_cons(*text++);
    return fputc_cons('\n');
}
