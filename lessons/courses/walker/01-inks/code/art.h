@@en // The game's colours and drawings. Change them as you like:
@@en // they go with you from lesson to lesson.
@@es // Los colores y los dibujos del juego. Cámbialos a tu gusto:
@@es // te acompañan de una lección a otra.

@@ part palette
unsigned char palette[16] = {
     0,  1,  4,  7, @@en // inks 0 to 3 @@es // tintas 0 a 3
    16, 15, 24, 25, @@en // 4 to 7 @@es // 4 a 7
    26,  5, 11, 10, @@en // 8 to 11 @@es // 8 a 11
     9, 21,  3,  6  @@en // 12 to 15 @@es // 12 a 15
};
@@ end
