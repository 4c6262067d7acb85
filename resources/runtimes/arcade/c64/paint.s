; void arcade_paint(void). See machine.h. A cell is 2 x 2 of the
; bitmap's blocks, and the grid begins 4 blocks from the left.

.export   _arcade_paint
.import   _arcade_tile, _arcade_column, _arcade_row
.import   _arcade_ink, _arcade_paper, _arcade_colours
.importzp ptr1, ptr2, ptr3, tmp1

PIXELS     = $E000
COLOURS    = $DC00
MEMORY_MAP = 1
CHIPS      = %100

tile     = ptr1
left     = ptr2
right    = ptr3
tile_row = tmp1

.code

_arcade_paint:
        ldx _arcade_row
        lda _arcade_column
        asl
        adc block_low,x
        sta left
        lda block_high,x
        adc #>COLOURS
        sta left + 1

        ldx _arcade_ink
        lda _arcade_colours,x
        asl
        asl
        asl
        asl
        ldx _arcade_paper
        ora _arcade_colours,x
        ldx MEMORY_MAP
        tay
        txa
        and #<~CHIPS
        sei
        sta MEMORY_MAP
        tya
    .repeat 4, block
        ldy #block / 2 * 40 + block .mod 2
        sta (left),y
    .endrepeat
        stx MEMORY_MAP
        cli

        ; Times 8, the address of the colours is that of the pixels.
        .assert (COLOURS * 8) & $FFFF = PIXELS, error
        lda left
    .repeat 3
        asl
        rol left + 1
    .endrepeat
        sta left

        lda _arcade_tile
        sta tile
        lda _arcade_tile + 1
        sta tile + 1
        lda #0
        sta tile_row
        jsr paint_half

        lda left                ; 40 blocks on, less the 8 that Y
        clc                     ; has counted.
        adc #<(320 - 8)
        sta left
        lda left + 1
        adc #>(320 - 8)
        sta left + 1

paint_half:
        lda left
        clc
        adc #8
        sta right
        lda left + 1
        adc #0
        sta right + 1
@row:   ldy tile_row
        lda (tile),y
        pha
        lsr
        lsr
        lsr
        lsr
        tax
        tya
        asl
        tay
        lda doubled,x
        sta (left),y
        iny
        sta (left),y
        pla
        and #$0F
        tax
        lda doubled,x
        sta (right),y
        dey
        sta (right),y
        inc tile_row
        lda tile_row
        and #3
        bne @row
        rts

.rodata

; The number of each row's first block.
block_low:
    .repeat 12, row
        .byte <(row * 80 + 4)
    .endrepeat
block_high:
    .repeat 12, row
        .byte >(row * 80 + 4)
    .endrepeat

; Four pixels, each made two wide.
doubled:
        .byte $00, $03, $0C, $0F, $30, $33, $3C, $3F
        .byte $C0, $C3, $CC, $CF, $F0, $F3, $FC, $FF
