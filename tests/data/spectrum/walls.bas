Dim walls(1 To 2, 1) As Integer => {{0, -1}, {12, -2}}

Function isWall(x As uByte) As uByte
    Return x = walls(2, 0)
End Function
