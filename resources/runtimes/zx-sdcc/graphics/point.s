; int point(int x, int y)

        .area   _CODE

_point::
        call    zx_find_pixel
        and     (hl)
        ld      hl, #0
        ret     z
        inc     hl
        ret
