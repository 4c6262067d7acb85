; A program starts with every character's shape in ROM. This moves those from 240 on to RAM, unless the program has
; made a table of its own.

TXT_SET_M_TABLE = 0xBBAB
TXT_GET_M_TABLE = 0xBBAE
SHAPE_TABLE     = 0xA67C                ; Just above the stack.

        .area   _CODE

cpc_allow_new_shapes::
        call    TXT_GET_M_TABLE
        ret     c
        ld      de, #240
        ld      hl, #SHAPE_TABLE
        jp      TXT_SET_M_TABLE
