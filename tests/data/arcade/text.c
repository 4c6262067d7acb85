#include <arcade.h>

void main(void)
{
    draw_text(0, 0, "¡Año!", WHITE, BLACK);
    draw_text(0, 1, "?Ano!", WHITE, BLACK);
    draw_text(0, 2, "\xE2\x82\xAC" "ano", WHITE, BLACK); /* The euro sign, which the font lacks. */
    draw_text(0, 3, "0042 65535 99", WHITE, BLACK);
    draw_number(0, 4, 42, 4, WHITE, BLACK);
    draw_number(5, 4, 65535u, 5, WHITE, BLACK);
    draw_number(11, 4, 199, 2, WHITE, BLACK);
    draw_text(14, 5, "LLLL", WHITE, BLACK);
    draw_number(254, 6, 1234, 4, WHITE, BLACK);
    while (1) wait_frames(1);
}
