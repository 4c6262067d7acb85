@@en // Shows the map as coloured text. You need not read this:
@@en // in the next lesson you will write something better.
@@es // Muestra el mapa como texto de colores. No hace falta que lo
@@es // leas: en la próxima lección escribirás algo mejor.

unsigned char colour_of(char symbol)
{
    if (symbol == WALL) return YELLOW;
    if (symbol == WATER) return CYAN;
    if (symbol == APPLE) return RED;
    return WHITE;
}

void show_map(void)
{
    unsigned char row, column;
    char text[2];

    text[1] = 0;
    for (row = 0; row < ROWS; row++) {
        for (column = 0; column < COLUMNS; column++) {
            text[0] = map[row][column];
            draw_text(column, row, text, colour_of(text[0]),
                      text[0] == WATER ? BLUE : BLACK);
        }
    }
}
