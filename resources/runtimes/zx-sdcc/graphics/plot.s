; void plot(int x, int y)

        .area   _CODE

_plot::
        call    zx_find_pixel
        or      (hl)
        jp      zx_store_pixels
