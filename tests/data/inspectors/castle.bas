' Two rooms of 12x12 tiles, drawn from column 4, and a Fourspriter hero who walks right until a wall stops him.
#include <mj/fourspriter.bas>

' aula8: zx-cells 16x16
DIM hero(31) AS UBYTE => { _
    7, 15, 13, 15, 7, 3, 31, 55, 224, 240, 176, 240, 224, 192, 248, 236, _
    103, 7, 7, 6, 6, 6, 14, 14, 230, 224, 224, 96, 96, 96, 112, 112}

' aula8: zx-cells 16x16
DIM shapes(127) AS UBYTE => { _
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, _
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, _
    254, 254, 254, 0, 239, 239, 239, 0, 254, 254, 254, 0, 239, 239, 239, 0, _
    254, 254, 254, 0, 239, 239, 239, 0, 254, 254, 254, 0, 239, 239, 239, 0, _
    0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 0, 0, 0, 0, 16, 16, _
    28, 28, 62, 62, 127, 127, 255, 255, 56, 56, 124, 124, 254, 254, 255, 255, _
    0, 0, 3, 12, 8, 17, 17, 17, 0, 0, 192, 48, 16, 136, 8, 8, _
    17, 17, 17, 8, 12, 3, 0, 0, 8, 8, 136, 16, 48, 192, 0, 0}

DIM effects(3) AS UBYTE => {0, 4, 1, 2}

' aula8: map 12x12 tiles=shapes behaviours=effects
DIM rooms(287) AS UBYTE => { _
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, _
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, _
    1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, _
    1, 0, 3, 0, 0, 0, 0, 1, 0, 3, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, _
    1, 1, 1, 0, 1, 1, 1, 1, 0, 2, 2, 1, _
    1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, _
    1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 1, _
    1, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 1, _
    1, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, _
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}

DIM room, x, y, column AS UBYTE

FUNCTION tileAt(x AS UBYTE, y AS UBYTE) AS UBYTE
    RETURN rooms(CAST(UINTEGER, room) * 144 + y * 12 + x) ' READ
END FUNCTION

room = 1
BORDER 0: PAPER 0: INK 6: CLS
FOR y = 0 TO 11
    FOR x = 0 TO 11
        POKE UINTEGER 23675, @shapes(0) + 32 * CAST(UINTEGER, tileAt(x, y))
        PRINT AT 2 * y, 4 + 2 * x; CHR$(144, 145); AT 2 * y + 1, 4 + 2 * x; CHR$(146, 147); ' HERE
    NEXT x
NEXT y

column = 8
MJfspSetGfxAddress(@hero(0))
MJfspSetGfxSprite(0, 0, 1, 2, 3)
MJfspMoveSprite(0, 4 + column, 10)
MJfspDuplicateCoordinatesSprite(0)
MJfspActivateSprite(0)
MJfspInitSprites()
DO
    MJfspMoveSprite(0, 4 + column, 10)
    MJfspUpdateSprites()
    IF effects(tileAt((column + 2) >> 1, 5)) < 4 THEN column = column + 1
LOOP
