/* Scrolls with the CRTC and copies blocks about the screen, while its own interrupt routine changes an ink six times
   a frame. It never halts, and uses no firmware. */

#include <string.h>

__sfr __banked __at(0x7F00) gate_array;
__sfr __banked __at(0xBC00) crtc_register;
__sfr __banked __at(0xBD00) crtc_value;

unsigned char colour, offset;
unsigned char block[64];

void change_ink(void) __critical __interrupt(0) {
    gate_array = 1;
    gate_array = 0x40 | (++colour & 31);
}

void main(void) {
    __asm__("di");
    *(unsigned char *)0x38 = 0xC3;
    *(void (**)(void))0x39 = change_ink;
    __asm__("ei");
    for (;;) {
        crtc_register = 13;
        crtc_value = ++offset;
        block[offset & 63] += offset;
        for (unsigned place = offset; place < 0x4000 - sizeof block; place += 500)
            memcpy((unsigned char *)0xC000 + place, block, sizeof block);
    }
}
