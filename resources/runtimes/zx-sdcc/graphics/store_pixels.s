; Writes A to the screen at HL and, as z88dk does, gives that cell the colours that text has now.

        .area   _CODE

zx_store_pixels::
        bit     6, h
        ret     z                       ; zx_find_pixel gave an address in the ROM.
        ld      (hl), a
        ld      a, h                    ; The attribute's address has the same low byte.
        rra
        rra
        rra
        and     #0b00000011
        or      #0x58
        ld      h, a
        ld      a, (_zx_text_attribute)
        ld      (hl), a
        ret
