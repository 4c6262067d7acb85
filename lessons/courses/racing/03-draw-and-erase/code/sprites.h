@@ after flag

@@ part chequers
@@en // One piece of the line across the road.
@@es // Un trozo de la línea que cruza la pista.
unsigned char chequers[] = {
    8, 8,
    0b11001100,
    0b11001100,
    0b00110011,
    0b00110011,
    0b11001100,
    0b11001100,
    0b00110011,
    0b00110011
};
@@ end
@@ end
