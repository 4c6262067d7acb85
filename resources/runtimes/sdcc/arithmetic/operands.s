; Each routine fetches the two arguments of the function that called it: the first into HL, the second into DE.

        .area   _CODE

fetch_two_ints::
        ld      hl, #7                  ; Past two return addresses, to the last byte of the arguments.
        add     hl, sp
        ld      d, (hl)
        dec     hl
        ld      e, (hl)
        dec     hl
        ld      a, (hl)
        dec     hl
        ld      l, (hl)
        ld      h, a
        ret

; For two chars. B and C keep the sign of the first and of the second (0xFF), or drop it (0).
widen_signed_signed::
        ld      bc, #0xFFFF
        jr      widen
widen_signed_unsigned::
        ld      bc, #0xFF00
        jr      widen
widen_unsigned_signed::
        ld      bc, #0x00FF
        jr      widen
widen_unsigned_unsigned::
        ld      bc, #0x0000
widen:
        ld      hl, #5
        add     hl, sp
        ld      e, (hl)
        dec     hl
        ld      l, (hl)
        ld      a, l
        rla
        sbc     a, a                    ; 0xFF if the top bit was set, else 0.
        and     b
        ld      h, a
        ld      a, e
        rla
        sbc     a, a
        and     c
        ld      d, a
        ret
