' A Fourspriter hero who walks right while P is down, until a wall stops him.
#include <mj/fourspriter.bas>
#include "walls.bas"

/' A block comment
   Dim notAVariable As Float
'/
Dim shapes(31) As uByte => { _
    $FF, $81, $81, $81, $81, $81, $81, $FF, $18, $18, $18, $FF, $FF, $18, $18, $18, _
    $01, $02, $04, $08, $10, $20, $40, $80, $AA, $55, $AA, $55, $AA, $55, $AA, $55 _
}
Dim heroX As uByte = 2
Dim speed As Fixed
Dim ratio As Float
Dim neverRead As uByte

10 Read speed, ratio, name$
20 Data 1.5, -0.375, "Ana"
steps = 1000
neverRead = 1
Print At 23, 0; name$; speed; ratio;
MJfspSetGfxAddress(@shapes(0))
MJfspSetGfxSprite(0, 0, 1, 2, 3)
MJfspColourSprite(0, 6, 6, 6, 6)
MJfspMoveSprite(0, heroX, 10)
MJfspDuplicateCoordinatesSprite(0)
MJfspActivateSprite(0)
MJfspInitSprites()

again:
    If Inkey$ = "p" And _
       Not isWall(heroX + 2) Then
        heroX = heroX + 1
        steps = steps + 1
    End If
    MJfspMoveSprite(0, heroX, 10)
    Asm
        ld a, 3 ; it's magenta
        out (254), a
    End Asm
    MJfspUpdateSprites()
Go To again
