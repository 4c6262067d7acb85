// The ZX Spectrum. A cell is 2 x 2 of its characters.
// The assembly keeps to what both SDCC and z88dk understand, but
// for the marks on immediate values, which a z88dk build removes.

#include <string.h>
#include "machine.h"

#define PIXELS     ((unsigned char *)0x4000)
#define ATTRIBUTES ((unsigned char *)0x5800)

// Four pixels, each made two wide.
const unsigned char arcade_doubled[] = {
    0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33, 0x3C, 0x3F,
    0xC0, 0xC3, 0xCC, 0xCF, 0xF0, 0xF3, 0xFC, 0xFF
};

unsigned char arcade_border;    // Bit 4 is the speaker.
unsigned char arcade_joystick;  // 0x1F if there is one, or else 0.
unsigned int arcade_half_wave;  // In turns of a 30-cycle loop.

// With no Kempston interface, its port reads whatever the screen
// is fetching. Straight after the interrupt, that is always 0xFF.
void arcade_set_up(void) __naked
{
    __asm
        ei
        halt
        in      a, (0x1F)
        and     #0xE0
        ret     nz
        ld      a, #0x1F
        ld      (_arcade_joystick), a
        ret
    __endasm;
}

// The cells are not bright, as the border cannot be.
void arcade_clear(void)
{
    arcade_border = arcade_paper;
    memset(ATTRIBUTES, arcade_paper * 9, 768);
    memset(PIXELS, 0, 6144);
    __asm
        ld      a, (_arcade_border)
        out     (0xFE), a
    __endasm;
}

void arcade_paint(void) __naked
{
    __asm
        ld      a, (_arcade_row)        ; HL = row * 64 + column * 2
        ld      h, a
        ld      a, (_arcade_column)
        add     a, a
        add     a, a
        add     a, a
        srl     h
        rra
        srl     h
        rra
        ld      l, a

        ld      e, l                    ; DE = the top left pixels
        ld      a, h
        add     a, a
        add     a, a
        add     a, a
        or      #0x40
        ld      d, a

        ld      bc, #0x5800
        add     hl, bc
        ld      a, (_arcade_ink)
        ld      c, a
        ld      a, (_arcade_paper)
        add     a, a
        add     a, a
        add     a, a
        or      c
        ld      (hl), a
        inc     l
        ld      (hl), a
        set     5, l
        ld      (hl), a
        dec     l
        ld      (hl), a

        ld      hl, (_arcade_tile)
        push    de
        call    paint_half
        pop     de
        set     5, e
paint_half:
        ld      a, (hl)
        inc     hl
        push    hl
        push    af
        call    double_pixels
        pop     af
        push    bc
        rrca
        rrca
        rrca
        rrca
        call    double_pixels
        pop     hl                      ; C = the left, L = the right
        ex      de, hl
        ld      (hl), c
        inc     l
        ld      (hl), e
        inc     h
        ld      (hl), e
        dec     l
        ld      (hl), c
        inc     h
        ex      de, hl
        pop     hl
        ld      a, d
        and     #7
        jr      nz, paint_half
        ret

double_pixels:                          ; The low half of A, into C.
        and     #0x0F
        ld      c, a
        ld      b, #0
        ld      hl, #_arcade_doubled
        add     hl, bc
        ld      c, (hl)
        ret
    __endasm;
}

// Only the CPU can move the speaker, so it does while it waits
// for the ROM to count another frame, at address 23672.
static void sound_until_next_frame(void) __naked
{
    __asm
        ei
        ld      hl, (_arcade_half_wave)
        ld      a, h
        or      l
        jr      nz, start_sounding
        halt
        ret
start_sounding:
        ld      a, (23672)
        ld      e, a
next_half_wave:
        ld      a, (_arcade_border)
        xor     #0x10
        ld      (_arcade_border), a
        out     (0xFE), a
        ld      b, h
        ld      c, l
hold_speaker:
        nop
        dec     bc
        ld      a, b
        or      c
        jr      nz, hold_speaker
        ld      a, (23672)
        cp      e
        jr      z, next_half_wave
        ret
    __endasm;
}

// Each entry is a port, a bit that is 0 while the key is down,
// and the button. The arrow keys are 7, 6, 5 and 8.
const unsigned char arcade_keys[] = {
    0xFB, 0x01, BUTTON_UP,    0xEF, 0x08, BUTTON_UP,
    0xFD, 0x01, BUTTON_DOWN,  0xEF, 0x10, BUTTON_DOWN,
    0xDF, 0x02, BUTTON_LEFT,  0xF7, 0x10, BUTTON_LEFT,
    0xDF, 0x01, BUTTON_RIGHT, 0xEF, 0x04, BUTTON_RIGHT,
    0x7F, 0x01, BUTTON_FIRE,  0
};

static unsigned char read_buttons(void) __naked
{
    __asm
        xor     a
        in      a, (0x1F)
        ld      hl, #_arcade_joystick
        and     (hl)
        ld      c, a
        and     #0x10                   ; Fire stays where it is, and
        rrca                            ; the other four bits swap
        rrca                            ; ends.
        rrca
        rrca
        ld      b, #4
next_direction:
        rr      c
        rla
        djnz    next_direction
        ld      c, a

        ld      hl, #_arcade_keys
next_key:
        ld      a, (hl)
        or      a
        jr      z, keys_read
        in      a, (0xFE)
        inc     hl
        and     (hl)
        inc     hl
        jr      nz, key_is_up
        ld      a, (hl)
        or      c
        ld      c, a
key_is_up:
        inc     hl
        jr      next_key
keys_read:
        ld      l, c
        ld      h, a
        ret
    __endasm;
}

unsigned char arcade_next_frame(void)
{
    sound_until_next_frame();
    return read_buttons();
}

// 3,500,000 cycles a second / 2 / 30 = 58,333. Moving the speaker
// takes 76 cycles more, which is two turns and a half.
void arcade_tone(unsigned int hertz)
{
    arcade_half_wave = hertz == 0 ? 0 : 58333u / hertz - 2;
}
