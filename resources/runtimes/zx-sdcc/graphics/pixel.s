; Finds the pixel for a function whose arguments are (int x, int y).
; HL = its address and A = its bit. For a pixel outside the screen A = 0, so that nothing changes.

        .area   _CODE

zx_find_pixel::
        pop     bc                      ; Our return address is set aside, so that fetch_two_ints can stand in our place.
        call    fetch_two_ints
        push    bc
        ld      a, h
        or      d
        jr      nz, outside
        ld      b, e
        ld      c, l
        call    zx_pixel_address
        jr      nc, outside
        ld      a, c
        and     #7
        ld      b, a
        inc     b
        ld      a, #1
next_bit:
        rrca
        djnz    next_bit
        ret
outside:
        xor     a
        ld      h, a
        ld      l, a                    ; An address in the ROM.
        ret
