; void putsprite(int mode, int x, int y, const void *sprite)
;
; Unless x is a multiple of 8, each byte of the sprite straddles two bytes of the screen. So it is rotated right: the
; bits that stay go into one screen byte, and those that came round spill into the next.

MODE    = 4                             ; Where the arguments are, from IX.
X       = 6
Y       = 8
SPRITE  = 10

        .area   _DATA
width:          .ds 1
rows_left:      .ds 1
stay_mask:      .ds 1                   ; The bits of a rotated byte that did not come round.
last_mask:      .ds 1                   ; The bits of a row's last byte that are inside the width.

        .area   _CODE

_putsprite::
        push    ix
        ld      ix, #0
        add     ix, sp

        ld      h, MODE(ix)             ; The mode is two instructions, which are written into combine.
        ld      l, MODE+1(ix)
        ld      (combine), hl

        ld      a, X(ix)
        call    ones_shifted_right
        ld      (stay_mask), a
        ld      a, X(ix)
        cpl
        and     #7
        ld      (skip_rotations+1), a   ; Jump over the rotations that are not needed.

        ld      e, SPRITE(ix)
        ld      d, SPRITE+1(ix)
        ld      a, (de)
        inc     de
        ld      (width), a
        or      a
        jr      z, finished
        call    ones_shifted_right
        cpl
        ld      (last_mask), a
        ld      a, (de)
        inc     de
        or      a
        jr      z, finished

next_row:
        ld      (rows_left), a
        ld      b, Y(ix)
        ld      c, X(ix)
        call    zx_pixel_address
        jr      nc, finished            ; Below the screen.
        call    draw_row
        inc     Y(ix)
        ld      a, (rows_left)
        dec     a
        jr      nz, next_row
finished:
        pop     ix
        ret

; Draws from DE to the screen at HL. B counts the pixels that are left, and C holds the spill.
draw_row:
        ld      a, (width)
        ld      b, a
        ld      c, #0
next_byte:
        ld      a, b
        cp      #8
        ld      a, (de)
        inc     de
        push    de
        jr      nc, skip_rotations
        ld      d, a
        ld      a, (last_mask)
        and     d
skip_rotations:
        jr      . + 2
        rrca
        rrca
        rrca
        rrca
        rrca
        rrca
        rrca
        ld      d, a
        ld      a, (stay_mask)
        and     d
        ld      e, a
        or      c
        call    nz, combine
        inc     hl
        ld      a, d
        xor     e
        ld      c, a
        pop     de
        ld      a, b
        sub     #8
        ld      b, a
        jr      c, last_spill
        jr      nz, next_byte
last_spill:
        ld      a, c
        or      a
        ret     z

; Merges A into the screen at HL.
combine:
        nop                             ; Or CPL, to clear pixels.
        or      (hl)                    ; Or XOR (HL), or AND (HL).
        ld      (hl), a
        ret

; A = 0xFF >> (A % 8)
ones_shifted_right:
        and     #7
        ld      b, a
        ld      a, #0xFF
        ret     z
shift:
        srl     a
        djnz    shift
        ret
