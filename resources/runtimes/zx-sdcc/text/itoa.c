#include <stdlib.h>

char *itoa(int number, char *text, int base) {
    __itoa(number, text, base);
    return text;
}
