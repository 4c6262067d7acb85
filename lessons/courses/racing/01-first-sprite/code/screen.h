@@en // Paints the scenery. You need not read this yet.
@@es // Pinta el decorado. Aún no hace falta que lo leas.

#include <string.h>

#define BLACK  0
#define BLUE   1
#define RED    2
#define GREEN  4
#define YELLOW 6
#define WHITE  7

@@en // The screen has 24 rows of 32 cells, each of 8x8 pixels. One
@@en // byte gives a cell its two colours: ink for the pixels that
@@en // are on, and paper for the rest. The 64 makes both bright.
@@es // La pantalla tiene 24 filas de 32 celdas de 8x8 píxeles. Un
@@es // byte da a cada celda sus dos colores: tinta para los píxeles
@@es // encendidos y papel para el resto. El 64 les añade brillo.
#define CELL_COLOURS ((unsigned char *)22528)
#define COLOURS(ink, paper) (64 + 8 * (paper) + (ink))

#define GRASS      (8 * GREEN + BLACK)
#define ROAD       COLOURS(YELLOW, BLACK)
#define RED_KERB   COLOURS(BLACK, RED)
#define WHITE_KERB COLOURS(BLACK, WHITE)

@@ part paint-road
void paint_road(void)
{
    unsigned char column, kerb;

    memset(CELL_COLOURS, GRASS, 24 * 32);
    memset(CELL_COLOURS + 8 * 32, ROAD, 8 * 32);
    for (column = 0; column < 32; column++) {
        kerb = column % 2 ? RED_KERB : WHITE_KERB;
        CELL_COLOURS[7 * 32 + column] = kerb;
        CELL_COLOURS[16 * 32 + column] = kerb;
    }
}
@@ end
