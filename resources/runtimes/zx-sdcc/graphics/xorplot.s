; void xorplot(int x, int y)

        .area   _CODE

_xorplot::
        call    zx_find_pixel
        xor     (hl)
        jp      zx_store_pixels
