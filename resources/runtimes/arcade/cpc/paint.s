; void arcade_paint(void). See machine.h.

GRID_CORNER = 0xC000 + 4 * 0x800 + 8
LEFT_PIXEL  = 0xAA

; Takes two bits from C, and writes their byte on two lines. B is
; the paper; D and E turn its left or its right pixel into ink.
.macro  two_pixels ?left_done, ?right_done
        ld      a, b
        rl      c
        jr      nc, left_done
        xor     d
left_done:
        rl      c
        jr      nc, right_done
        xor     e
right_done:
        ld      (hl), a
        set     3, h
        ld      (hl), a
        res     3, h
        inc     hl
.endm

        .area   _CODE

_arcade_paint::
        push    ix
        ld      ix, (_arcade_tile)

        ld      a, (_arcade_row)        ; (row * 40 + column) * 4
        ld      l, a
        add     a, a
        add     a, a
        add     a, l
        add     a, a
        add     a, a
        ld      l, a
        ld      h, #0
        ld      d, h
        add     hl, hl
        ld      a, (_arcade_column)
        ld      e, a
        add     hl, de
        add     hl, hl
        add     hl, hl
        ld      bc, #GRID_CORNER
        add     hl, bc
        push    hl

        ld      a, (_arcade_paper)
        call    solid_byte
        ld      b, a
        ld      a, (_arcade_ink)
        call    solid_byte
        xor     b
        ld      e, a
        and     #LEFT_PIXEL
        ld      d, a
        xor     e
        ld      e, a
        pop     hl

        ld      a, #8
next_row:
        push    af
        push    hl
        ld      c, 0 (ix)
        inc     ix
        two_pixels
        two_pixels
        two_pixels
        two_pixels
        pop     hl
        ld      a, h                    ; Two lines down.
        add     a, #0x10
        ld      h, a
        jr      nc, row_done
        push    bc                      ; On to the next characters.
        ld      bc, #0xC000 + 80
        add     hl, bc
        pop     bc
row_done:
        pop     af
        dec     a
        jr      nz, next_row
        pop     ix
        ret

; The byte for the colour in A. D must be 0.
solid_byte:
        ld      e, a
        ld      hl, #_arcade_solid
        add     hl, de
        ld      a, (hl)
        ret
