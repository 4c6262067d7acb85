; Eight sprites bounce over a screen full of text, across all of its width, and their collisions are counted.

VIC = $D000

.code
        sei
        ldx #0
fill:   txa
    .repeat 4, page
        sta $0400 + page * 250,x
        sta $D800 + page * 250,x
    .endrep
        inx
        cpx #250
        bne fill

        ldx #7
set_up: lda #ball / 64
        sta $07F8,x
        txa
        sta VIC + $27,x
        dex
        bpl set_up
        stx VIC + $15
        lda #%00001111
        sta VIC + $1C           ; Half are multicolour,
        lda #%00110011
        sta VIC + $1D           ; and half are wide.

frame:  lda #251
wait:   cmp VIC + $12
        bne wait
        lda VIC + $1E
        ora VIC + $1F
        adc hits
        sta hits

        ldx #7
move:   txa
        asl
        tay
        lda half_x,x
        clc
        adc step_x,x
        sta half_x,x
        cmp #12
        beq turn_x
        cmp #160
        bne place_x
turn_x: lda step_x,x
        eor #$FE
        sta step_x,x
place_x:
        lda half_x,x
        asl
        sta VIC,y
        rol ninth_bits

        lda top,x
        clc
        adc step_y,x
        sta top,x
        sta VIC + 1,y
        cmp #50
        beq turn_y
        cmp #229
        bne next
turn_y: lda step_y,x
        eor #$FE
        sta step_y,x
next:   dex
        bpl move
        lda ninth_bits
        sta VIC + $10
        jmp frame

.data
half_x:     .byte 20, 150, 60, 110, 35, 135, 85, 75
top:        .byte 55, 78, 101, 124, 147, 170, 193, 216
step_x:     .byte 1, $FF, 1, $FF, $FF, 1, 1, $FF
step_y:     .byte 1, 1, $FF, 1, $FF, $FF, 1, $FF
ninth_bits: .byte 0
hits:       .byte 0

.org $3000
ball:   .repeat 7
        .byte $3F, $FF, $FC, $E6, $5A, $67, $7D, $BD, $BE
        .endrep
