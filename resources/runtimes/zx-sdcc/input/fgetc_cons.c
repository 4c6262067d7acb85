#include <stdio.h>

int fgetc_cons(void) {
    int key;
    getk(); /* Forget a key that was typed earlier. */
    do
        key = getk();
    while (!key);
    return key;
}
