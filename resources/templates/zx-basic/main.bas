' A firefly drifts through the night. Steer it with O, P, Q and A.

Dim firefly(7) As uByte => {$00, $66, $99, $7E, $3C, $3C, $18, $00}

Dim x As Byte = 5
Dim y As Byte = 12
Dim stepX As Byte = 1
Dim stepY As Byte = -1

Sub paintScenery()
    Dim i As uByte

    Border 0: Paper 0: Ink 7: Bright 1: Cls
    For i = 1 To 60
        Plot Int(Rnd * 256), 16 + Int(Rnd * 150)
    Next i
    For i = 0 To 31
        Print At 22, i; Paper 4; " ";
    Next i
    Print At 1, 5; Ink 5; "AULA8      O P Q A"
End Sub

Sub chooseDirection()
    If Inkey$ = "p" Then stepX = 1
    If Inkey$ = "o" Then stepX = -1
    If Inkey$ = "a" Then stepY = 1
    If Inkey$ = "q" Then stepY = -1

    If x = 0 Then stepX = 1
    If x = 31 Then stepX = -1
    If y = 3 Then stepY = 1
    If y = 21 Then stepY = -1
End Sub

' Over 1 flips pixels, so drawing the firefly again erases it.
Sub flipFirefly()
    Print At y, x; Over 1; Ink 6; Chr$(144);
End Sub

Poke uInteger 23675, @firefly(0) ' Character 144 now has the firefly's shape.
paintScenery()
flipFirefly()

Do
    chooseDirection()
    Pause 4
    flipFirefly()
    x = x + stepX
    y = y + stepY
    flipFirefly()
Loop
