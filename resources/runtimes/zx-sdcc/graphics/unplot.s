; void unplot(int x, int y)

        .area   _CODE

_unplot::
        call    zx_find_pixel
        cpl
        and     (hl)
        jp      zx_store_pixels
