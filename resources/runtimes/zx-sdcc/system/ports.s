        .area   _CODE

; unsigned char inp(unsigned port)
_inp::
        pop     hl
        pop     bc
        push    bc
        push    hl
        in      l, (c)
        ret

; void outp(unsigned port, unsigned char value)
_outp::
        call    fetch_two_ints
        ld      b, h
        ld      c, l
        out     (c), e
        ret
