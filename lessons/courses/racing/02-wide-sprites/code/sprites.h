@@ after flag

@@ part car
@@ task
@@en // >>> Make the car 10 pixels wide, and
@@en // give every row its second byte.
@@es // >>> Dale al coche 10 píxeles de ancho
@@es // y un segundo byte a cada fila.
@@ answer
@@ end
unsigned char car[] = {
@@ task
    8, 10,
    0b11100000,
    0b11100011,
    0b01000001,
    0b11111111,
    0b11100111,
    0b11100111,
    0b11111111,
    0b01000001,
    0b11100011,
    0b11100000
@@ answer
    10, 10,
    0b11100000, 0b00000000,
    0b11100011, 0b10000000,
    0b01000001, 0b00000000,
    0b11111111, 0b10000000,
    0b11100111, 0b11000000,
    0b11100111, 0b11000000,
    0b11111111, 0b10000000,
    0b01000001, 0b00000000,
    0b11100011, 0b10000000,
    0b11100000, 0b00000000
@@ end
};
@@ end
@@ end
