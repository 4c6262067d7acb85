/* Which keys are down at this moment, with the same calls as z88dk. Unlike getk, these see several keys at once. */
#ifndef AULA8_INPUT_H
#define AULA8_INPUT_H

typedef unsigned char uchar;
typedef unsigned int uint;

/* A code for a letter, a digit, ' ' or Enter (13), to give to in_KeyPressed. A capital letter needs Caps Shift too. */
unsigned in_LookupKey(unsigned char character);

/* Whether that key is down: in_KeyPressed(in_LookupKey('q')) */
unsigned in_KeyPressed(unsigned code);

/* The character of the one key that is down; 0 for none or several. */
unsigned in_Inkey(void);

void in_WaitForKey(void);
void in_WaitForNoKey(void);
void in_Wait(unsigned milliseconds);

#define in_UP 0x01
#define in_DOWN 0x02
#define in_LEFT 0x04
#define in_RIGHT 0x08
#define in_FIRE 0x80

/* The in_ bits of the Kempston joystick. */
unsigned in_JoyKempston(void);

#endif
