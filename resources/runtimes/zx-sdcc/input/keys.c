/* The keyboard is eight rows of five keys. Reading port 0xFE with one bit of the high byte cleared gives that row, with
 * a 0 for each key that is down. A key's code holds that high byte, and above it the key's bit. */

#include <input.h>
#include <stdlib.h>

#define NEEDS_CAPS_SHIFT 0x8000
#define CAPS_SHIFT_KEY 0x01FE
#define ALL_KEYS 0x1F00

/* Row by row. The two shift keys have no character. */
static const char layout[] = "\0zxcv" "asdfg" "qwert" "12345" "09876" "poiuy" "\rlkjh" " \0mnb";

static unsigned char keys_down(unsigned code) {
    return ~inp(code << 8 | 0xFE) & code >> 8 & 0x1F;
}

unsigned in_LookupKey(unsigned char character) {
    unsigned shift = 0;
    const char *key = layout;

    if (character == '\n')
        character = '\r';
    if (character >= 'A' && character <= 'Z') {
        character += 'a' - 'A';
        shift = NEEDS_CAPS_SHIFT;
    }
    for (unsigned char row = 1; row != 0; row <<= 1)
        for (unsigned char bit = 1; bit < 0x20; bit <<= 1)
            if (*key++ == character && character)
                return shift | bit << 8 | (unsigned char)~row;
    return 0;
}

unsigned in_KeyPressed(unsigned code) {
    return keys_down(code) && (!(code & NEEDS_CAPS_SHIFT) || keys_down(CAPS_SHIFT_KEY));
}

unsigned in_Inkey(void) {
    char found = 0;
    const char *row_keys = layout;

    for (unsigned char row = 1; row != 0; row <<= 1, row_keys += 5) {
        const char *key = row_keys;
        for (unsigned char down = keys_down(ALL_KEYS | (unsigned char)~row); down; down >>= 1, key++) {
            if (!(down & 1) || !*key)
                continue;
            if (found)
                return 0;
            found = *key;
        }
    }
    return found >= 'a' && keys_down(CAPS_SHIFT_KEY) ? found + 'A' - 'a' : found;
}

void in_WaitForKey(void) {
    while (!keys_down(ALL_KEYS)) {
    }
}

void in_WaitForNoKey(void) {
    while (keys_down(ALL_KEYS)) {
    }
}

unsigned in_JoyKempston(void) {
    unsigned char stick = inp(0x1F);
    return (stick & 1 ? in_RIGHT : 0) | (stick & 2 ? in_LEFT : 0) | (stick & 4 ? in_DOWN : 0) |
           (stick & 8 ? in_UP : 0) | (stick & 16 ? in_FIRE : 0);
}
