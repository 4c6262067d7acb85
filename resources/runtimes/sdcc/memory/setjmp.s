; <setjmp.h>. A jmp_buf holds a return address, the stack pointer and IX.

        .area   _CODE

; int setjmp(jmp_buf place)
___setjmp::
        pop     bc
        ld      hl, #0
        add     hl, sp
        ex      de, hl
        pop     hl
        push    hl
        push    bc
        ld      (hl), c
        inc     hl
        ld      (hl), b
        inc     hl
        ld      (hl), e
        inc     hl
        ld      (hl), d
        inc     hl
        push    ix
        pop     de
        ld      (hl), e
        inc     hl
        ld      (hl), d
        ld      hl, #0
        ret

; void longjmp(jmp_buf place, int result)
_longjmp::
        pop     hl
        pop     ix
        pop     de
        ld      c, 0(ix)
        ld      b, 1(ix)
        ld      l, 2(ix)
        ld      h, 3(ix)
        push    hl
        ld      l, 4(ix)
        ld      h, 5(ix)
        ex      (sp), hl
        pop     ix
        ld      sp, hl
        push    bc
        ex      de, hl
        ld      a, h
        or      l
        ret     nz
        inc     hl                      ; setjmp returns 0 only the first time.
        ret
