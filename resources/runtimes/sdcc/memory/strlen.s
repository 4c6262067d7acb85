; size_t strlen(const char *text)

        .area   _CODE

_strlen::
        pop     de
        pop     hl
        push    hl
        push    de
        xor     a
        ld      b, a
        ld      c, a
        cpir                            ; BC counts down from 0, the final zero included.
        ld      hl, #-1
        sbc     hl, bc
        ret
