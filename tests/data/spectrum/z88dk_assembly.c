#pragma output CRT_ORG_CODE = 40000

extern unsigned char table[];

#asm
._table
        defb $12, 34h           ; data
#endasm

void main(void) {
    asm("LD A, $10");
    asm("add a,15\nld (16384),a");
#asm
        ld b, 5
        xor a
.twice  add a, %10
        djnz twice
        ld hl, 16385
        ld (hl), a
#endasm
    *(unsigned char *)16386 = table[1];
    while (1) {
    }
}
