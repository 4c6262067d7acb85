; Text.

TXT_OUTPUT       = 0xBB5A
TXT_CLEAR_WINDOW = 0xBB6C
TXT_SET_CURSOR   = 0xBB75
TXT_SET_PEN      = 0xBB90
TXT_SET_PAPER    = 0xBB96
TXT_SET_MATRIX   = 0xBBA8

        .area   _CODE

_txt_output::
        call    cpc_fetch_bytes
        jp      TXT_OUTPUT

_txt_clear_window::
        jp      TXT_CLEAR_WINDOW

_txt_set_cursor::
        call    cpc_fetch_bytes
        ld      h, a
        jp      TXT_SET_CURSOR

_txt_set_pen::
        call    cpc_fetch_bytes
        jp      TXT_SET_PEN

_txt_set_paper::
        call    cpc_fetch_bytes
        jp      TXT_SET_PAPER

_txt_set_matrix::
        call    cpc_allow_new_shapes
        call    cpc_fetch_bytes
        jp      TXT_SET_MATRIX
