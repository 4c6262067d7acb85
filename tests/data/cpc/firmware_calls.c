/* Calls every function of <cpc.h>. */

#include <cpc.h>
#include <stdio.h>

const unsigned char shape[8] = {0xF0};
const unsigned char steady[] = {1, 1, 0, 100};
const struct sound note = {SOUND_B, 1, 1, 142, 0, 15, 0};

unsigned char on_line, off_line, queued, space, joystick, typed, waited;
unsigned ticks;

void main(void) {
    scr_set_mode(0);
    scr_set_border(CPC_RED, CPC_RED);
    scr_set_ink(5, CPC_LIME, CPC_LIME);
    scr_set_ink(6, CPC_PINK, CPC_PINK);
    txt_set_paper(6);
    txt_clear_window();
    txt_set_pen(5);
    txt_set_matrix(250, shape);
    txt_set_cursor(3, 2);
    txt_output(250);

    gra_set_pen(7);
    gra_move_absolute(0, 100);
    gra_line_absolute(200, 100);
    gra_plot_absolute(400, 50);
    on_line = gra_test_absolute(80, 100) + gra_test_absolute(400, 50);
    off_line = gra_test_absolute(100, 80);

    sound_reset();
    sound_ampl_envelope(1, steady);
    sound_tone_envelope(1, steady);
    for (unsigned char count = 0; count < 7; count++)
        queued += sound_queue(&note);

    wait_frame();
    ticks = kl_time_please();
    for (unsigned char count = 0; count < 10; count++)
        wait_frame();
    ticks = kl_time_please() - ticks;

    waited = getchar();
    while (!(typed = km_read_char()))
        ;
    space = km_test_key(KEY_SPACE);
    joystick = km_get_joystick();
}
