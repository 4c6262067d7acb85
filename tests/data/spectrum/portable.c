/* The calls that z88dk and our runtime share. Both compilers must leave the same screen and the same readings. */
#include <games.h>
#include <graphics.h>
#include <input.h>
#include <sound.h>
#include <spectrum.h>
#include <stdio.h>
#include <stdlib.h>

char narrow[] = {5, 3, 0xFF, 0xAF, 0x8F};
char wide[] = {19, 4, 0xFF, 0xFF, 0xFF, 0x81, 0x42, 0x3F, 0xA5, 0x5A, 0xC0, 0x12, 0x34, 0x56};
char even[] = {16, 2, 0xF0, 0x0F, 0x5A, 0xA5};
char minus = 0xFF;
int readings[12];
int finished;

void draw_sprites(void) {
    int i;
    for (i = 0; i < 9; i++) {
        putsprite(spr_or, i * 25, 62, wide);
        putsprite(spr_xor, i * 25 + 3, 63, even);
        putsprite(spr_and, i * 25 + 1, 61, narrow);
        putsprite(SPR_OR, i * 25, 70, even);
        putsprite(SPR_MASK, i * 25 + 6, 70, wide);
    }
    putsprite(SPR_XOR, 250, 80, wide);
    putsprite(spr_xor, -3, 100, even);
    putsprite(spr_or, 300, 110, narrow);
}

void main(void) {
    zx_border(INK_RED);
    zx_colour(INK_BLUE | PAPER_YELLOW);
    plot(1, 1);
    clg();
    printf("\x01\x20\fHello\n%d %5s|%c", -42, "ab", 'z');
    zx_movecursorto(20, 7);
    zx_setink(INK_WHITE);
    zx_setpaper(1);
    puts("here");
    *zx_cyx2aaddr(22, 3) = FLASH | PAPER_CYAN;
    *zx_cyx2saddr(22, 5) = 0x99;
    draw_sprites();
    plot(200, 150);
    plot(201, 150);
    unplot(201, 150);
    xorplot(255, 191);
    draw(10, 130, 60, 130);
    draw(10, 132, 20, 142);
    drawb(100, 130, 20, 10);
    bit_beep(5, 200);

    readings[0] = minus;
    readings[1] = point(200, 150) != 0;
    readings[2] = point(201, 150) != 0;
    readings[3] = zx_attr(22, 3);
    readings[4] = in_LookupKey('m');
    readings[5] = fgetc_cons();
    getk();
    readings[6] = getk();
    readings[7] = in_Inkey();
    in_WaitForNoKey();
    in_WaitForKey();
    readings[8] = in_KeyPressed(in_LookupKey('q'));
    readings[9] = in_KeyPressed(in_LookupKey('w'));
    readings[10] = joystick(6);
    readings[11] = in_JoyKempston();
    finished = 1;
    while (1) {
    }
}
