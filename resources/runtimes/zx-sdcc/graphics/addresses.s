; Where things are in the screen's memory.
;
; The pixels start at 0x4000, but their rows are shuffled. The address of x, y is, in bits:
;
;       0 1 0 y7 y6 y2 y1 y0    y5 y4 y3 x7 x6 x5 x4 x3
;
; The attributes follow at 0x5800, a byte for each cell, in plain order.

        .area   _CODE

; unsigned char *zx_cyx2saddr(unsigned char row, unsigned char column)
_zx_cyx2saddr::
        call    widen_unsigned_unsigned
        ld      h, e
        add     hl, hl
        add     hl, hl
        add     hl, hl                  ; Both times 8.
        ld      b, l
        ld      c, h

; HL = the address of the pixel at x = C, y = B. The carry is set if it is on the screen.
zx_pixel_address::
        ld      a, b
        rra
        rra
        rra
        and     #0b00011000
        or      #0b01000000
        ld      h, a
        ld      a, b
        and     #0b00000111
        or      h
        ld      h, a
        ld      a, c
        rra
        rra
        rra
        and     #0b00011111
        ld      l, a
        ld      a, b
        rla
        rla
        and     #0b11100000
        or      l
        ld      l, a
        ld      a, b
        cp      #192
        ret

; unsigned char *zx_cyx2aaddr(unsigned char row, unsigned char column)
_zx_cyx2aaddr::
        call    widen_unsigned_unsigned
        add     hl, hl
        add     hl, hl
        add     hl, hl
        add     hl, hl
        add     hl, hl                  ; 32 cells to a row.
        ld      d, #0x58
        add     hl, de
        ret
