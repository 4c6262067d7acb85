#include <stdio.h>

int getchar(void) {
    return fgetc_cons();
}
