#include <cpc.h>

#define CRAB_WIDTH 2
#define CRAB_HEIGHT 4

const unsigned char inks[16] = {CPC_BLACK, 26, 6, 18, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 12, 13};

const char crab[2 * CRAB_WIDTH * CRAB_HEIGHT] =
{
        0x80, 0x40, 0x08, 0x04, 0x20, 0x10
    ,   0x02, 0x01, 0xFF, 0xFF, 0x00, 0x00
    ,   0xC0, 0x0C, 0x30, 0x03
};

// aula8: cpc-mode1 8x2 palette=0,26,6,2 mask=interleaved
const unsigned char spark[2][4] = {
    {0x77, 0x80, 0xEE, 0x01},
    {0x00, 0xFF, 0xFF, 0x00}
};

// aula8: cpc-mode2 8x4
unsigned char arrow[] = {0x18, 0x3C, 0x7E, 0x18};

const char* const levels[] = {"X..X", "X..X", "XXXX", "X..."};

unsigned char sum;

void main(void) {
    for (unsigned char i = 0; i < 2; i++)
        sum += inks[i] + crab[i] + spark[i][i] + arrow[i] + levels[i][i];
}
