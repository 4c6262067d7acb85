/* Standard text output, and z88dk's keyboard calls. The screen has 24 rows of 32 characters. */
#ifndef AULA8_STDIO_H
#define AULA8_STDIO_H

#include_next <stdio.h>

/* The last key that was typed, or 0 if there is none. It does not wait. Enter is '\n'. */
int getk(void);

/* Waits for a key. */
int fgetc_cons(void);

/* Prints one character, as putchar does. */
int fputc_cons(char character);

/* Prints a text and a new line, as puts does. */
int puts_cons(const char *text);

#endif
