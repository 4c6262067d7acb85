#define CIRCUIT_WIDTH 5
#define CIRCUIT_HEIGHT 3
#define ROWS 3
#define COLUMNS 6
#define START_Y 1

extern unsigned char boat[8];

unsigned char boat[8] = {
    10, 3,
    0b00001000, 0b00000000, // mast
    0b11111111, 0b11000000, /* deck */
    0b01111111, 0b10000001  // keel
};

char bird1[] = { 8, 4, 0x81 , 0x42 ,
0x24 , 0x1c };
char bird2[] = { 8, 4, 0x00 , 0xe7 ,
0x18 , 0x18 };
char *birds[2] = { bird1 , bird2 };

short row1[] = { 0, 1, 1, 1, 0 };
short row2[] = { 1, 0, 0, 0, 1 };
short row3[] = { 0, 1, 1, 1, 0 };
// aula8: circuit tiles=-,birds[1] start=x/10,START_Y
short *circuit[CIRCUIT_HEIGHT] = {row1, row2,
    row3};

const char maze[ROWS][COLUMNS + 1] = {
    "######", // top
    "#  * #",
    "######"
};

/* aula8: zx-rows 8x2 mask=ghost_mask */
const unsigned char ghost[2][2] = {{60, 90}, {60, 126}};
const unsigned char ghost_mask[4] = {129, 0, 129, 0};

unsigned char rooms[2][2][4] = {
    // The hall
    {
        {1, 1, 1, 1},
        {1, 0, 0, 2},
    },
    // The cellar
    {
        {3, 3, 3, 3},
        {0, 0, 0, 3},
    },
};

// aula8: zx-cells 8x8 mask=interleaved attributes=after
unsigned char blank[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
