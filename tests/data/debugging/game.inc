glide:  inc x_                  ; @add
        sta $0400 + 12 * 40 + 8 ; @paint
        inc moves               ; @moved
        rts

wait:   bit $D011
        bmi wait
@low:   bit $D011
        bpl @low
        rts

play:   jsr wait                ; @wait
        inc count               ; @count
        jsr glide               ; @call
        inc laps                ; @after
        jmp play
