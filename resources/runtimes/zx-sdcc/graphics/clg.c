#include <graphics.h>
#include <string.h>

void clg(void) {
    memset((void *)0x4000, 0, 6144);
}
