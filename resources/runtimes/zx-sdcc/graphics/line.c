#include "line.h"
#include <stdlib.h>

/* Bresenham's line: step along each axis whenever the error says that the true line has moved on that way. */
void zx_trace_line(int x, int y, int last_x, int last_y, void (*mark)(int x, int y)) {
    int across = abs(last_x - x);
    int down = abs(last_y - y);
    int step_x = x < last_x ? 1 : -1;
    int step_y = y < last_y ? 1 : -1;
    int error = across - down;

    mark(x, y);
    while (x != last_x || y != last_y) {
        int twice_error = 2 * error;
        if (twice_error >= -down) {
            error -= down;
            x += step_x;
        }
        if (twice_error <= across) {
            error += across;
            y += step_y;
        }
        mark(x, y);
    }
}
