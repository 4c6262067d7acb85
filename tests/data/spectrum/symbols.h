#define CARS (1 + 1)

struct car {
    int x;
    unsigned char y;
};

void paint(void) {
    *(char *)0x4000 = 0x5A;
}
