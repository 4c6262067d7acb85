#include <graphics.h>

void drawb(int x, int y, int width, int height) {
    for (int across = 0; across < width; across++) {
        plot(x + across, y);
        plot(x + across, y + height - 1);
    }
    for (int down = 0; down < height; down++) {
        plot(x, y + down);
        plot(x + width - 1, y + down);
    }
}
