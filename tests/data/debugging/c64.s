; The same game as game.h. It draws with the KERNAL, and a sprite stands over pixel 200,50.

.code
start:  ldx #1
        ldy #2
        clc
        jsr $FFF0
        lda #'a'
        jsr $FFD2               ; @first
        jsr $FFD2               ; @second
        lda #block / 64
        sta $07F8
        lda #1
        sta $D015
        lda #24 + 200
        sta $D000
        lda #50 + 50
        sta $D001               ; @sprite
        jsr play                ; @play

.include "game.inc"

.data
x_:     .byte 0
moves:  .byte 0
laps:   .byte 0
count:  .word 0

.org $3000
block:  .res 63, $FF
