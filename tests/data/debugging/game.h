/* The tests find lines by their @marks. The file that includes this one defines WAIT and PAINT. */

unsigned char x, moves, laps;
unsigned int count;

void glide(unsigned char by) {
    x += by; /* @add */
    PAINT;   /* @paint */
    moves++; /* @moved */
}

void play(void) {
    for (;;) {
        WAIT;     /* @wait */
        count++;  /* @count */
        glide(2); /* @call */
        laps++;   /* @after */
    }
}
