@@en ' The castle's drawings. Change them as you like:
@@en ' they go with you from lesson to lesson.
@@es ' Los dibujos del castillo. Cámbialos a tu gusto:
@@es ' te acompañan de una lección a otra.

@@ part tile-names
CONST FLOOR  AS UBYTE = 0
CONST WALL   AS UBYTE = 1
CONST TORCH  AS UBYTE = 2
CONST DOOR   AS UBYTE = 3
CONST CHEST  AS UBYTE = 4
CONST WATER  AS UBYTE = 5
CONST SPIKES AS UBYTE = 6
CONST KEY    AS UBYTE = 7
@@ end

@@en ' Four lines to a tile: one for each quarter.
@@es ' Cuatro líneas por tile: una para cada cuarto.
' aula8: zx-cells 16x16 attributes=tileColours
DIM tileShapes(255) AS UBYTE => { _
  $AA,$00,$80,$00,$80,$00,$80,$00, _ ' FLOOR
  $AA,$00,$00,$00,$00,$10,$00,$00, _
  $80,$00,$84,$02,$80,$00,$80,$00, _
  $00,$00,$00,$00,$00,$00,$00,$00, _
  $FE,$FE,$FC,$00,$EF,$EF,$CF,$00, _ ' WALL
  $FF,$FF,$FE,$00,$EF,$EF,$CF,$00, _
  $FE,$EE,$FC,$00,$EF,$EF,$CF,$00, _
  $FF,$FF,$DE,$00,$EF,$6F,$CF,$00, _
  $00,$01,$09,$03,$07,$06,$06,$03, _ ' TORCH
  $80,$80,$C0,$C8,$60,$70,$30,$60, _
  $00,$0F,$07,$01,$03,$01,$01,$00, _
  $00,$F0,$E0,$80,$C0,$80,$80,$00, _
  $07,$18,$26,$56,$56,$B6,$80,$B6, _ ' DOOR
  $E0,$18,$E4,$EA,$EA,$ED,$01,$ED, _
  $B6,$B6,$B6,$B6,$80,$B6,$B6,$B6, _
  $ED,$8D,$AD,$8D,$01,$ED,$ED,$ED, _
@@ part chest-shape
  $00,$00,$1F,$2F,$6F,$6F,$6E,$01, _ ' CHEST
  $00,$00,$F8,$F4,$F6,$F6,$76,$80, _
  $6D,$6C,$6E,$6F,$6F,$00,$7F,$00, _
  $B6,$36,$76,$F6,$F6,$00,$FE,$00, _
@@ end
  $30,$48,$87,$00,$00,$03,$0C,$00, _ ' WATER
  $30,$48,$87,$00,$00,$00,$C0,$00, _
  $00,$00,$60,$90,$00,$03,$00,$00, _
  $00,$0C,$33,$00,$00,$80,$00,$00, _
  $10,$10,$38,$28,$28,$6C,$7C,$00, _ ' SPIKES
  $00,$00,$10,$10,$38,$28,$28,$6C, _
  $04,$04,$0E,$0A,$0A,$1B,$1F,$00, _
  $7C,$00,$02,$02,$07,$05,$07,$00, _
  $00,$00,$00,$00,$38,$7C,$C6,$C7, _ ' KEY
  $00,$00,$00,$00,$00,$00,$00,$FE, _
  $C7,$7C,$38,$00,$00,$00,$00,$00, _
  $FE,$36,$36,$22,$00,$00,$00,$00  _
}

@@en ' A colour for each quarter: ink + 8 * paper, and 64 more for bright.
@@en ' 0 black, 1 blue, 2 red, 3 magenta, 4 green, 5 cyan, 6 yellow, 7 white
@@es ' Un color por cuarto: tinta + 8 * papel, y 64 más para el brillo.
@@es ' 0 negro, 1 azul, 2 rojo, 3 magenta, 4 verde, 5 cian, 6 amarillo,
@@es ' 7 blanco
DIM tileColours(31) AS UBYTE => { _
  65, 65, 65, 65, _ ' FLOOR
  66,  2,  2, 66, _ ' WALL
  70, 70,  7,  7, _ ' TORCH
   6,  6,  6,  6, _ ' DOOR
  67, 67,  3,  3, _ ' CHEST
  77, 77, 77, 77, _ ' WATER
  69, 71, 71, 69, _ ' SPIKES
  70, 70, 70, 70  _ ' KEY
}
