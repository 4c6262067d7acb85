#include "line.h"
#include <graphics.h>

void draw(int x1, int y1, int x2, int y2) {
    zx_trace_line(x1, y1, x2, y2, plot);
}
