@@en ' Talks to the Spectrum. You need not read this yet.
@@es ' Habla con el Spectrum. Aún no hace falta que lo leas.

@@en ' Where the Spectrum notes the address of our own characters.
@@es ' Donde el Spectrum apunta la dirección de nuestros caracteres.
CONST SHAPES_POINTER AS UINTEGER = 23675
@@en ' The first of them has this code.
@@es ' El primero de ellos tiene este código.
CONST FIRST_SHAPE AS UBYTE = 144
@@en ' Where the colours of the screen's cells begin.
@@es ' Donde empiezan los colores de las celdas de la pantalla.
CONST CELL_COLOURS AS UINTEGER = 22528

@@ part draw-quarter
@@en ' Draws one of a tile's four characters in column x and row y.
@@es ' Dibuja uno de los cuatro caracteres de un tile en la columna x
@@es ' y la fila y.
SUB drawQuarter(tile AS UBYTE, quarter AS UBYTE, _
                x AS UBYTE, y AS UBYTE)
    DIM piece, cell AS UINTEGER
    IF x > 31 OR y > 23 THEN RETURN

    piece = tile * 4 + quarter
    POKE UINTEGER SHAPES_POINTER, @tileShapes(piece * 8)
    PRINT AT y, x; CHR$(FIRST_SHAPE);

    cell = CAST(UINTEGER, y) * 32 + x
    POKE CELL_COLOURS + cell, tileColours(piece)
END SUB
@@ end
