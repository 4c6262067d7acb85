Const MAPSCREENWIDTH As uByte = 4
Const MAPSCREENHEIGHT As uByte = 2
Const FLOOR As uByte = 0
Const WALL As uByte = 4
Const STARTX As uByte = 3

' aula8: zx-cells 16x8 attributes=colours
Dim tiles(31) As uByte => { _
  $00,$00,$00,$10,$00,$00,$00,$00, _ ' floor
  $00,$00,$00,$00,$00,$04,$00,$00, _
  $FE,$FE,$FE,$00,$EF,$EF,$EF,$00, _ ' wall
  $FE,$FE,$FE,$00,$EF,$EF,$EF,$00  _ ' its right half
}
Dim colours(1 To 4) As uByte => {7, 7, 66, 66}
Dim kinds(1) As uByte => {FLOOR, WALL}

' aula8: map 4x2 tiles=tiles behaviours=kinds start=STARTX/2,1
Dim world(2 * MAPSCREENWIDTH * MAPSCREENHEIGHT - 1) As uByte => {_
   1, 1, 1, 1, _
   1, 0, 0, 0, _
   _
   1, 1, 0, 1, _
   0, 0, 0, 1 _
}

Dim udgs(1, 7) As uByte => {{BIN 00011000, 1, 2, 3, 4, 5, 6, 7}, _
                            {%11110000, 0F0h, 2, 3, 4, 5, 6, 7}}
Dim i As uByte

Poke uInteger 23675, @hero
Print tiles(i); colours(i); kinds(i); world(i); udgs(i, i)
End

' aula8: zx-rows 16x2 mask=after
hero:
Asm
    defb 3Ch, 0FFh ; head
    defb 18h, 00h
    defb 00h, 00h
    defb 0C3h, 0FFh
End Asm
