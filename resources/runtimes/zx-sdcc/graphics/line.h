/* Calls `mark` for each pixel of a line. */
void zx_trace_line(int x, int y, int last_x, int last_y, void (*mark)(int x, int y));
