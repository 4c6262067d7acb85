Dim speed As uByte = 7
Dim copy As uByte
Dim grid(1 To 2, 3) As Integer => {{1, 2, 3, 4}, {5, -6, 7, 8}}
Dim pace As Float = 1.5
Dim drift As Fixed = -0.25
Dim name$ As String
Dim total As Integer

Sub add(a As Integer, b As uByte, ByRef c As uByte, f As Float)
    Dim sum As Integer
    Dim small As uByte = 3
    Dim word$ As String
    sum = a + b + c
    word$ = "hi"
    total = sum + small + Len(word$) + f ' stop
End Sub

name$ = "Ada"
Do
    add(1000, 5, speed, 2.5)
    copy = speed
Loop Until copy + grid(1, copy bAnd 3) + pace + drift + Len(name$) + total = -1
