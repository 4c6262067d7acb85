/* The standard library, and z88dk's calls for memory, ports and pauses. */
#ifndef AULA8_STDLIB_H
#define AULA8_STDLIB_H

#include_next <stdlib.h>

/* Goes back to BASIC. */
void exit(int status);

/* Both wait. */
void sleep(unsigned seconds);
void msleep(unsigned milliseconds);

/* Writes a number in a base from 2 to 36, and returns the text. */
char *itoa(int number, char *text, int base);

unsigned char inp(unsigned port);
void outp(unsigned port, unsigned char value);

#define bpeek(address) (*(volatile unsigned char *)(address))
#define wpeek(address) (*(volatile unsigned *)(address))
#define bpoke(address, value) (bpeek(address) = (value))
#define wpoke(address, value) (wpeek(address) = (value))

#endif
