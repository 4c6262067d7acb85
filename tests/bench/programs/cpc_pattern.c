/* Rewrites the whole screen for ever, and never halts. It uses no firmware, so any ROM does the same work. */

unsigned char shade;

void main(void) {
    __asm__("di");
    for (;; shade++) {
        unsigned char *byte = (unsigned char *)0xC000;
        do
            *byte = (unsigned char)(unsigned)byte ^ shade;
        while (++byte);
    }
}
