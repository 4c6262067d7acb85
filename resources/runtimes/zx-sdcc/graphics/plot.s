; void plot(int x, int y)

        .area   _CODE

_plot::
        call    zx_find_pixel
        or      (hl)
        ld      (hl), a
        ret
