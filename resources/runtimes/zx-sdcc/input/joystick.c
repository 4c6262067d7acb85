#include <games.h>
#include <input.h>
#include <stdlib.h>

#define KEMPSTON 1
#define DEVICES 6

/* For each device, the keys for right, left, down, up and fire, in the order of the MOVE_ bits. */
static const char *const device_keys[DEVICES + 1] = {"", "", "76890", "21345", "85670", "", "poaqmn"};

unsigned joystick(int device) {
    unsigned char moves = 0;
    unsigned char move = MOVE_RIGHT;

    if (device == KEMPSTON)
        return inp(0x1F) & 0x1F;
    if (device < 0 || device > DEVICES)
        return 0;
    for (const char *key = device_keys[device]; *key; key++, move <<= 1)
        if (in_KeyPressed(in_LookupKey(*key)))
            moves |= move;
    return moves;
}
