/* Colours and the screen's layout, with the same calls as z88dk. */
#ifndef AULA8_SPECTRUM_H
#define AULA8_SPECTRUM_H

#include <input.h>
#include <stdio.h>

/* An attribute colours one cell of 8x8 pixels: INK_YELLOW | PAPER_BLUE | BRIGHT. */
#define INK_BLACK 0x00
#define INK_BLUE 0x01
#define INK_RED 0x02
#define INK_MAGENTA 0x03
#define INK_GREEN 0x04
#define INK_CYAN 0x05
#define INK_YELLOW 0x06
#define INK_WHITE 0x07
#define PAPER_BLACK 0x00
#define PAPER_BLUE 0x08
#define PAPER_RED 0x10
#define PAPER_MAGENTA 0x18
#define PAPER_GREEN 0x20
#define PAPER_CYAN 0x28
#define PAPER_YELLOW 0x30
#define PAPER_WHITE 0x38
#define BRIGHT 0x40
#define FLASH 0x80

/* Takes an INK_ colour. */
void zx_border(unsigned char colour);

/* Gives an attribute to the whole screen, and to the text that is printed from now on. */
void zx_colour(unsigned char attribute);

/* The address of a cell's attribute, and of its top eight pixels. Rows are 0 to 23, and columns 0 to 31. */
unsigned char *zx_cyx2aaddr(unsigned char row, unsigned char column);
unsigned char *zx_cyx2saddr(unsigned char row, unsigned char column);
#define zx_cxy2aaddr(column, row) zx_cyx2aaddr(row, column)
#define zx_cxy2saddr(column, row) zx_cyx2saddr(row, column)

#define zx_attr(row, column) (*zx_cyx2aaddr(row, column))

/* These print control codes, so they apply to text. */
#define zx_cls() fputc_cons(12)
#define zx_setink(colour) (fputc_cons(16), fputc_cons('0' + (colour)))
#define zx_setpaper(colour) (fputc_cons(17), fputc_cons('0' + (colour)))
#define zx_setattrflash(on) (fputc_cons(18), fputc_cons((on) ? '1' : '0'))
#define zx_setattrbright(on) (fputc_cons(19), fputc_cons((on) ? '1' : '0'))
#define zx_setattrinverse(on) (fputc_cons(20), fputc_cons((on) ? '1' : '0'))
#define zx_movecursorto(row, column) (fputc_cons(22), fputc_cons((row) + 32), fputc_cons((column) + 32))

#endif
