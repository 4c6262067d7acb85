/* A map of 16-bit cells, whose rows are out of order behind a table of pointers. Nothing in it says that it is a map. */
short lower[] = {300, 0, 0, 0, 0, 300};
short upper[] = {300, 0, 0, 0, 7, 300};
short edge[] = {300, 300, 300, 300, 300, 300};
short *yard[4];
short seen;
int left = 16;

void main(void) {
    yard[0] = yard[3] = edge;
    yard[1] = upper;
    yard[2] = lower;
    while (1)
        seen = yard[2][5]; /* READ */
}
