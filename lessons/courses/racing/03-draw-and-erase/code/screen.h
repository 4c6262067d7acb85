@@ after paint-road

@@ part wait-frames
@@en // Waits while the television shows that many pictures.
@@es // Espera a que el televisor muestre ese número de imágenes.
void wait_frames(unsigned char frames)
{
    while (frames > 0) {
        asm("halt");
        frames--;
    }
}
@@ end
@@ end
