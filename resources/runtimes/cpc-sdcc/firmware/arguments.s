; Each routine fetches the arguments of the function that called it, into the registers that the firmware likes.

        .area   _CODE

; A char into A. The two bytes after it go into L and H: a pointer, or two more chars.
cpc_fetch_bytes::
        ld      hl, #4                  ; Past two return addresses.
        add     hl, sp
        ld      a, (hl)
        inc     hl
        ld      e, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, e
        ret
