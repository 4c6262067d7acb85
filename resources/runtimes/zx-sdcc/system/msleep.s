; void msleep(unsigned milliseconds), which z88dk also calls in_Wait. A millisecond is 3,500 of the Z80's T-states.

        .area   _CODE

_msleep::
_in_Wait::
        pop     hl
        pop     de
        push    de
        push    hl
next_millisecond:
        ld      a, d
        or      e
        ret     z
        dec     de
        ld      b, #204
spin:
        nop                             ; 17 T-states a turn.
        djnz    spin
        jr      next_millisecond
