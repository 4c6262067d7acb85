@@en // The game's drawings. Change them as you like:
@@en // they go with you from lesson to lesson.
@@es // Los dibujos del juego. Cámbialos a tu gusto:
@@es // te acompañan de una lección a otra.

// aula8: zx-cells 8x8
@@ part apple
unsigned char apple[] = {
    0b00001100,
    0b00010000,
    0b01101100,
    0b11111110,
    0b10111110,
    0b10111110,
    0b11111110,
    0b01101100
};
@@ end

// aula8: zx-cells 8x8
unsigned char bricks[] = {
    0b11111101,
    0b11111101,
    0b11111101,
    0b00000000,
    0b11011111,
    0b11011111,
    0b11011111,
    0b00000000
};

// aula8: zx-cells 8x8
unsigned char waves[] = {
    0b00000000,
    0b01100000,
    0b10010000,
    0b00000000,
    0b00000000,
    0b00000110,
    0b00001001,
    0b00000000
};

// aula8: zx-cells 8x8
@@ part tuft
unsigned char tuft[] = {
    0b00000000,
    0b00000000,
    0b00000000,
    0b00000000,
    0b00010100,
    0b00001000,
    0b00000000,
    0b00000000
};
@@ end
