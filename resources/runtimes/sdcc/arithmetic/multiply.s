; What SDCC calls for a * b. Its own versions expect their arguments in registers; these take them from the stack.

        .area   _CODE

; The products of two chars differ only in how each is widened to 16 bits.
__mulschar::
        call    widen_signed_signed
        jr      multiply
__muluschar::
        call    widen_signed_unsigned
        jr      multiply
__mulsuchar::
        call    widen_unsigned_signed
        jr      multiply

; The low 16 bits of a product are the same for signed and unsigned numbers.
__mulint::
        call    fetch_two_ints

; HL = HL * DE, as on paper: for each bit of HL, from the top, double the total and add DE if the bit is set.
multiply:
        ld      c, l
        ld      a, h
        ld      hl, #0
        ld      b, #16
        or      a
        jr      nz, next_bit
        ld      a, c                    ; The high byte is 0, so eight steps are enough.
        ld      b, #8
next_bit:
        add     hl, hl
        sla     c
        rla
        jr      nc, bit_done
        add     hl, de
bit_done:
        djnz    next_bit
        ret
