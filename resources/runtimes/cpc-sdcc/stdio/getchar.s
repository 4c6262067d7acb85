; int getchar(void) waits for a key. RETURN gives '\n'.

KM_WAIT_CHAR = 0xBB06

        .area   _CODE

_getchar::
        call    KM_WAIT_CHAR
        ld      h, #0
        ld      l, a
        cp      #13
        ret     nz
        ld      l, #10
        ret
