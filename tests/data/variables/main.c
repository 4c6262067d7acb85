enum mood { PARKED, RACING = 5, CRASHED };
struct car {
    int x;
    enum mood mood;
    struct car *rival;
};

struct car cars[2] = {{-300, RACING, 0}, {40, PARKED, cars}};
unsigned char speed = 7;
unsigned char copy;
long score = 70000;
char name[] = "Ada";
unsigned char map[3][400];
int total;

void keep(int *value) {
    total = *value;
}

int add(int a, char b, struct car *car) {
    int sum = a + b;
    char digits[3];
    digits[1] = 9;
    keep(&sum);
    {
        int inner = sum * 2;
        keep(&inner);
        total += digits[1]; /* stop */
    }
    return total + car->x;
}

void count(unsigned char times) {
    unsigned char i;
    for (i = 0; i < 3; i++)
        total += i + times;
    while (times--)
        total += 2; /* counting */
}

void hop(void) {
    count(4);
}

void main(void) {
    volatile int lap = 1234;
    map[2][250] = 99;
    for (;;) {
        add(1000, 5, &cars[1]);
        hop();
        copy = speed;
    }
}
