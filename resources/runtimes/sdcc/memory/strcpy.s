; char *strcpy(char *to, const char *from)

        .area   _CODE

_strcpy::
        call    fetch_two_ints
        push    hl                      ; The result.
        ex      de, hl
        xor     a
next_character:
        cp      (hl)
        ldi
        jr      nz, next_character
        pop     hl
        ret
