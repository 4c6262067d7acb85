#include <stdlib.h>

void sleep(unsigned seconds) {
    while (seconds--)
        msleep(1000);
}
