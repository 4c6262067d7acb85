loop:   lda speed
        sta copy
        jmp loop

speed:  .byte 7
copy:   .byte 0
scores: .word 1000, 2000, 3000
