/* Pixels and lines, with the same calls as z88dk. 0, 0 is the top left corner, and 255, 191 the bottom right. */
#ifndef AULA8_GRAPHICS_H
#define AULA8_GRAPHICS_H

/* Clears the pixels, and leaves the colours. */
void clg(void);

/* They also give the pixel's cell the colours that text has now. Pixels outside the screen are ignored. */
void plot(int x, int y);
void unplot(int x, int y);
void xorplot(int x, int y);

/* Whether a pixel is set. */
int point(int x, int y);

void draw(int x1, int y1, int x2, int y2);
void undraw(int x1, int y1, int x2, int y2);

/* The outline of a box. */
void drawb(int x, int y, int width, int height);

/* A skip of 1 draws every pixel, 2 every other one, and so on. */
void circle(int x, int y, int radius, int skip);

#define getmaxx() 255
#define getmaxy() 191

#endif
