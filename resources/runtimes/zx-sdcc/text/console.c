/* Text on the screen: 24 rows of 32 characters that scroll by themselves. The control codes are z88dk's. */

#include <spectrum.h>
#include <string.h>

#define ROWS 24
#define COLUMNS 32

enum {
    SET_WIDTH = 1, /* z88dk can also print 64 columns; here its argument is ignored. */
    SET_SCROLLING = 4,
    CURSOR_LEFT = 8,
    CURSOR_RIGHT = 9,
    CURSOR_UP = 11,
    CLEAR_SCREEN = 12,
    SET_INK = 16,
    SET_PAPER,
    SET_FLASH,
    SET_BRIGHT,
    SET_INVERSE,
    MOVE_TO_ROW = 22, /* Then the row + 32, and the column + 32. */
    MOVE_TO_COLUMN
};

extern unsigned char zx_text_attribute;
const unsigned char *zx_character_shape(unsigned char code);

static unsigned char row, column;
static unsigned char inverse;     /* 0xFF to flip every pixel. */
static unsigned char stays_still; /* Scrolling is off. */
static unsigned char waiting;     /* The control code whose argument comes next. */
static unsigned char utf8_lead;   /* The first byte of a character that takes several. */

static void scroll(void) {
    for (unsigned char to_row = 0; to_row < ROWS; to_row++) {
        unsigned char *to = zx_cyx2saddr(to_row, 0);
        unsigned char *from = zx_cyx2saddr(to_row + 1, 0);
        /* Within a cell, each line of pixels is 256 bytes after the one above. */
        for (unsigned char line = 0; line < 8; line++, to += 256, from += 256) {
            if (to_row == ROWS - 1)
                memset(to, 0, COLUMNS);
            else
                memcpy(to, from, COLUMNS);
        }
    }
    memmove(zx_cyx2aaddr(0, 0), zx_cyx2aaddr(1, 0), (ROWS - 1) * COLUMNS);
    memset(zx_cyx2aaddr(ROWS - 1, 0), zx_text_attribute, COLUMNS);
}

/* The cursor may rest just below the screen, so that filling the last row does not yet scroll it. */
static void bring_cursor_into_view(void) {
    if (row < ROWS)
        return;
    if (!stays_still)
        scroll();
    row = ROWS - 1;
}

static void new_line(void) {
    bring_cursor_into_view();
    column = 0;
    row++;
}

static void move_right(void) {
    if (++column == COLUMNS)
        new_line();
}

static void print_character(unsigned char code) {
    bring_cursor_into_view();
    const unsigned char *shape = zx_character_shape(code);
    unsigned char *pixels = zx_cyx2saddr(row, column);
    for (unsigned char line = 0; line < 8; line++, pixels += 256)
        *pixels = *shape++ ^ inverse;
    zx_attr(row, column) = zx_text_attribute;
    move_right();
}

static void set_attribute_bits(unsigned char mask, unsigned char bits) {
    zx_text_attribute = (zx_text_attribute & ~mask) | (bits & mask);
}

static void take_argument(unsigned char control, unsigned char argument) {
    unsigned char position = argument - 32;
    unsigned char all_if_on = argument & 1 ? 0xFF : 0;

    switch (control) {
    case SET_SCROLLING: stays_still = !all_if_on; break;
    case SET_INK:       set_attribute_bits(INK_WHITE, argument); break;
    case SET_PAPER:     set_attribute_bits(PAPER_WHITE, argument << 3); break;
    case SET_FLASH:     set_attribute_bits(FLASH, all_if_on); break;
    case SET_BRIGHT:    set_attribute_bits(BRIGHT, all_if_on); break;
    case SET_INVERSE:   inverse = all_if_on; break;
    case MOVE_TO_ROW:
        if (position < ROWS)
            row = position;
        waiting = MOVE_TO_COLUMN;
        break;
    case MOVE_TO_COLUMN:
        if (position < COLUMNS)
            column = position;
        break;
    }
}

static void obey(unsigned char control) {
    switch (control) {
    case '\n':
    case '\r':
        new_line();
        break;
    case CURSOR_RIGHT:
        move_right();
        break;
    case CURSOR_LEFT:
        if (column > 0) {
            column--;
            break;
        }
        column = COLUMNS - 1;
        /* and on to the row above */
    case CURSOR_UP:
        if (row > 0)
            row--;
        break;
    case CLEAR_SCREEN:
        memset(zx_cyx2saddr(0, 0), 0, ROWS * COLUMNS * 8);
        zx_colour(zx_text_attribute);
        row = column = 0;
        break;
    default:
        if (control == SET_WIDTH || control == SET_SCROLLING || control == MOVE_TO_ROW ||
            (control >= SET_INK && control <= SET_INVERSE))
            waiting = control;
    }
}

/* In UTF-8 a Spanish letter is two bytes, 110000xx 10xxxxxx, whose x bits are its code. */
static void print_beyond_ascii(unsigned char byte) {
    if (byte >= 0xC0) {
        utf8_lead = byte;
    } else if (utf8_lead) {
        print_character(utf8_lead <= 0xC3 ? utf8_lead << 6 | (byte & 0x3F) : '?');
        utf8_lead = 0;
    }
}

int fputc_cons(char character) {
    unsigned char byte = character;
    unsigned char control = waiting;

    waiting = 0;
    if (control)
        take_argument(control, byte);
    else if (byte < ' ')
        obey(byte);
    else if (byte < 0x80)
        print_character(byte);
    else
        print_beyond_ascii(byte);
    return byte;
}
