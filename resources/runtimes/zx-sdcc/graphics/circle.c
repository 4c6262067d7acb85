#include <graphics.h>

static void plot_mirrored(int x, int y, int across, int down) {
    plot(x + across, y + down);
    plot(x - across, y + down);
    plot(x + across, y - down);
    plot(x - across, y - down);
}

/* It walks an eighth of the circle, and mirrors that into the other seven. */
void circle(int x, int y, int radius, int skip) {
    int across = radius;
    int error = radius / 2;

    for (int down = 0; down <= across; down++) {
        if (skip <= 1 || down % skip == 0) {
            plot_mirrored(x, y, across, down);
            plot_mirrored(x, y, down, across);
        }
        error -= down + 1;
        if (error < 0) {
            error += across;
            across--;
        }
    }
}
