@@ after space-routines

@@ part wait-frame
RASTER     = $D012
BELOW_VIEW = 251

@@en ; Waits until the television has drawn one more picture.
@@es ; Espera a que el televisor termine de dibujar otra imagen.
wait_frame:
    lda #BELOW_VIEW
@leave:
    cmp RASTER
    beq @leave
@reach:
    cmp RASTER
    bne @reach
    rts
@@ end
@@ end
