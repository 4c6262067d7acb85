/* Sprites and joysticks, with the same calls as z88dk. */
#ifndef AULA8_GAMES_H
#define AULA8_GAMES_H

/* What each set bit of a sprite does to the screen. The values are the Z80 instructions that do it. */
#define spr_or 0x00B6  /* sets the pixel */
#define spr_xor 0x00AE /* flips it, so that drawing twice erases */
#define spr_and 0x2FA6 /* clears it */
#define spr_mask spr_and

#define SPR_OR spr_or
#define SPR_XOR spr_xor
#define SPR_AND spr_and
#define SPR_MASK spr_mask

/* Draws a sprite with its top left corner at x (0 to 255), y (0 to 191).
 * A sprite is its width, its height, and then its rows, each of whole bytes with the leftmost pixel in the top bit.
 * What passes the right edge comes in at the left, eight rows lower. What passes the bottom is not drawn. */
void putsprite(int mode, int x, int y, const void *sprite);

#define MOVE_RIGHT 1
#define MOVE_LEFT 2
#define MOVE_DOWN 4
#define MOVE_UP 8
#define MOVE_FIRE 16
#define MOVE_FIRE1 MOVE_FIRE
#define MOVE_FIRE2 32

/* The MOVE_ bits of a device: 1 Kempston, 2 keys 6 to 0, 3 keys 1 to 5, 4 the cursor keys, 6 keys Q A O P M N. */
unsigned joystick(int device);

#endif
