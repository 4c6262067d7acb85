; void *memmove(void *to, const void *from, size_t count), which serves as memcpy too.

        .area   _CODE

_memmove::
_memcpy::
___memcpy::
        push    ix
        ld      ix, #0
        add     ix, sp
        ld      e, 4(ix)
        ld      d, 5(ix)
        ld      l, 6(ix)
        ld      h, 7(ix)
        ld      c, 8(ix)
        ld      b, 9(ix)
        pop     ix
        push    de                      ; The result.
        ld      a, b
        or      c
        jr      z, done
        sbc     hl, de
        add     hl, de                  ; HL is as it was, and the carry says whether it is below DE.
        jr      c, backwards
        ldir
done:
        pop     hl
        ret

; Copying upwards starts at the end, so that no byte is overwritten before it is read.
backwards:
        add     hl, bc
        dec     hl
        ex      de, hl
        add     hl, bc
        dec     hl
        ex      de, hl
        lddr
        jr      done
