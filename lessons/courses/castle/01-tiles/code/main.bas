@@ part includes
#include "tiles.bas"
#include "screen.bas"
@@ end

@@ part draw-tile
SUB drawTile(tile AS UBYTE, _
             x AS UBYTE, y AS UBYTE)
    drawQuarter(tile, 0, x, y)
@@ task
    @@en ' >>> Draw quarters 1, 2 and 3.
    @@es ' >>> Dibuja los cuartos 1, 2 y 3.

@@ answer
    drawQuarter(tile, 1, x + 1, y)
    drawQuarter(tile, 2, x, y + 1)
    drawQuarter(tile, 3, x + 1, y + 1)
@@ end
END SUB
@@ end

@@ part draw-room
@@ part draw-row
SUB drawRow(tile AS UBYTE, y AS UBYTE)
    DIM x AS UBYTE
    FOR x = 4 TO 26 STEP 2
        drawTile(tile, x, y)
    NEXT x
END SUB
@@ end

SUB drawRoom()
    drawRow(WALL, 4)
    drawRow(WALL, 6)
    drawRow(WALL, 8)
    drawRow(FLOOR, 10)
    drawRow(FLOOR, 12)
    drawRow(FLOOR, 14)
    drawRow(WATER, 16)
    drawRow(WATER, 18)
    drawTile(TORCH, 10, 6)
    drawTile(DOOR, 14, 8)
    drawTile(TORCH, 18, 6)
    drawTile(CHEST, 24, 10)
    drawTile(SPIKES, 22, 10)
    drawTile(SPIKES, 24, 12)
    drawTile(KEY, 8, 12)
END SUB
@@ end

@@ part start
BORDER 0: PAPER 0: INK 7: CLS
drawRoom()
@@ end

@@ part game-loop
DO
    @@en ' Stay here for ever.
    @@es ' Se queda aquí para siempre.
LOOP
@@ end
