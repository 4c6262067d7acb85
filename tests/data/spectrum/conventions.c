/* Each function returns its argument, which it fetches in the manner of one age of SDCC. */
int got[5];

int through_frame(int n) {
    __asm
        ld l, 4 (ix)
        ld h, 5 (ix)
    __endasm;
}

int popped(int n) __z88dk_callee;
int popped(int n) __z88dk_callee {
    n;
    __asm
        pop de ; it's the return address
        pop hl
        push de
    __endasm;
}

int above_return_address(int n) {
    (void)n;
    __asm
        ld hl, #2
        add hl, sp
        ld a, (hl)
        inc hl
        ld h, (hl)
        ld l, a
    __endasm;
}

int in_registers(int n) __naked __sdcccall(1) {
    asm("ex de, hl\n ret");
}

int mistaken(int n) __naked {
    asm("ex de, hl\n ret");
}

int returns_early(void) {
    asm("ld hl, 5000");
    asm("ret");
}

void main(void) {
    got[4] = returns_early();
    got[0] = through_frame(1000);
    got[1] = popped(2000);
    got[2] = above_return_address(3000);
    got[3] = in_registers(4000);
    while (1) {
    }
}
