; What SDCC calls for (long)a * b. It refuses to compile these two from C.

        .area   _CODE

; A negative number looks 65536 too large without its sign, so the high word is too large by the other number.
___mulsint2slong::
        call    fetch_two_ints
        ld      b, h
        ld      c, l
        ld      hl, #0
        bit     7, b
        jr      z, first_is_positive
        add     hl, de
first_is_positive:
        bit     7, d
        jr      z, second_is_positive
        add     hl, bc
second_is_positive:
        push    hl
        call    multiply
        pop     bc
        ex      de, hl
        or      a
        sbc     hl, bc
        ex      de, hl
        ret

___muluint2ulong::
        call    fetch_two_ints
        ld      b, h
        ld      c, l

; DEHL = BC * DE. The bits of DE leave at the top as those of the product come in from below.
multiply:
        ld      hl, #0
        ld      a, #16
next_bit:
        add     hl, hl
        rl      e
        rl      d
        jr      nc, bit_done
        add     hl, bc
        jr      nc, bit_done
        inc     de
bit_done:
        dec     a
        jr      nz, next_bit
        ret
