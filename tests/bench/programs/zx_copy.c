/* Copies a moving window of the ROM to the screen, over and over, and never halts. */

#include <string.h>

#define SCREEN      ((void *)16384)
#define SCREEN_SIZE 6912

void main(void)
{
    unsigned char offset = 0;

    for (;;)
        memcpy(SCREEN, (const char *)256 + offset++, SCREEN_SIZE);
}
