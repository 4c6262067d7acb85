; void *memset(void *to, int byte, size_t count). SDCC calls it where the count is not a constant, and its own expects
; arguments in registers, whatever the options.

        .area   _CODE

_memset::
        push    ix
        ld      ix, #0
        add     ix, sp
        ld      l, 4(ix)
        ld      h, 5(ix)
        ld      e, 6(ix)
        ld      c, 8(ix)
        ld      b, 9(ix)
        pop     ix
        ld      a, b
        or      c
        ret     z
        push    hl                      ; The result.
        ld      (hl), e
        ld      d, h
        ld      e, l
        inc     de
        dec     bc
        ld      a, b
        or      c
        jr      z, done
        ldir                            ; Each byte is copied to the next.
done:
        pop     hl
        ret
