' The same game as game.h.

Dim x, moves, laps As uByte
Dim count As uInteger

Sub glide(by As uByte)
    x = x + by                   ' @add
    Print At 12, 8; Over 1; "\::"; ' @paint
    moves = moves + 1            ' @moved
End Sub

Sub play()
    Do
        Pause 1           ' @wait
        count = count + 1 ' @count
        glide(2)          ' @call
        laps = laps + 1   ' @after
    Loop
End Sub
