; int abs(int value). <stdlib.h> promises that it keeps BC.

        .area   _CODE

_abs::
        pop     de
        pop     hl
        push    hl
        push    de
        bit     7, h
        ret     z
        ex      de, hl
        ld      hl, #0
        or      a
        sbc     hl, de
        ret
