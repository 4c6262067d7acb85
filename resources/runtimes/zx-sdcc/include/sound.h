/* The beeper, with the same calls as z88dk. The program waits until each sound ends. */
#ifndef AULA8_SOUND_H
#define AULA8_SOUND_H

/* Plays a number of cycles. The period is 437500 / hertz - 30, so 964 is the A of 440 Hz. */
void bit_beep(int cycles, int period);

void bit_frequency(float seconds, float hertz);

/* Moves the speaker once. */
void bit_click(void);

#endif
