; Points and lines. C passes x first and y second; the firmware takes x in DE and y in HL.

GRA_MOVE_ABSOLUTE = 0xBBC0
GRA_SET_PEN       = 0xBBDE
GRA_PLOT_ABSOLUTE = 0xBBEA
GRA_TEST_ABSOLUTE = 0xBBF0
GRA_LINE_ABSOLUTE = 0xBBF6

        .area   _CODE

_gra_set_pen::
        call    cpc_fetch_bytes
        jp      GRA_SET_PEN

_gra_move_absolute::
        call    fetch_two_ints
        ex      de, hl
        jp      GRA_MOVE_ABSOLUTE

_gra_plot_absolute::
        call    fetch_two_ints
        ex      de, hl
        jp      GRA_PLOT_ABSOLUTE

_gra_line_absolute::
        call    fetch_two_ints
        ex      de, hl
        jp      GRA_LINE_ABSOLUTE

_gra_test_absolute::
        call    fetch_two_ints
        ex      de, hl
        call    GRA_TEST_ABSOLUTE
        ld      l, a
        ret
