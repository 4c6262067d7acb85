#include "font.h"
#include "machine.h"

#define SHAPE_OF(character) (ascii_shapes + ((character) - ' ') * 8)

// In UTF-8, a character beyond ASCII is a first byte, and then
// others that begin with the bits 10.
#define CONTINUES(byte) (((byte) & 0xC0) == 0x80)

static const unsigned char *shape_at(const unsigned char *bytes)
{
    const unsigned char *entry;
    unsigned char first = bytes[0], second = bytes[1];

    if (first >= ' ' && first <= '~') return SHAPE_OF(first);
    for (entry = spanish_shapes; entry[0] != 0; entry += 10) {
        if (entry[0] == first && entry[1] == second)
            return entry + 2;
    }
    return SHAPE_OF('?');
}

void draw_text(unsigned char column, unsigned char row,
               const char *text,
               unsigned char ink, unsigned char paper)
{
    const unsigned char *bytes = (const unsigned char *)text;

    for (; *bytes != 0 && column < SCREEN_COLUMNS; ++column) {
        draw_tile(column, row, shape_at(bytes), ink, paper);
        ++bytes;
        while (CONTINUES(*bytes)) ++bytes;
    }
}

void draw_number(unsigned char column, unsigned char row,
                 unsigned int number, unsigned char digits,
                 unsigned char ink, unsigned char paper)
{
    unsigned int tens;
    unsigned char digit;

    if (column >= SCREEN_COLUMNS) return;
    while (digits > 0) {
        --digits;
        tens = number == 0 ? 0 : number / 10;
        digit = '0' + (number - tens * 10);
        number = tens;
        if (digits < SCREEN_COLUMNS - column) {
            draw_tile(column + digits, row, SHAPE_OF(digit),
                      ink, paper);
        }
    }
}
