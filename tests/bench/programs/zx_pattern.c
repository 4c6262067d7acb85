/* Rewrites every pixel and colour, over and over, and never halts. */

#define SCREEN_START ((unsigned char *)16384)
#define SCREEN_END   ((unsigned char *)23296)

void main(void)
{
    unsigned char pattern = 0;
    unsigned char *byte;

    for (;;) {
        for (byte = SCREEN_START; byte != SCREEN_END; byte++)
            *byte = pattern++;
        pattern++;
    }
}
