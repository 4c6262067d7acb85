@@en // The game's drawings. Change them as you like:
@@en // they go with you from lesson to lesson.
@@es // Los dibujos del juego. Cámbialos a tu gusto:
@@es // te acompañan de una lección a otra.

@@ part flag
unsigned char flag[] = {
    8, 8, @@en // width, height @@es // ancho, alto
    0b11111111,
    0b11001101,
    0b11001101,
    0b10110011,
    0b10110011,
    0b11111111,
    0b10000000,
    0b10000000
};
@@ end
