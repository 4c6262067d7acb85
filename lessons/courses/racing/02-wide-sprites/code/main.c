@@ after variables

@@ part car-place
@@en // The car's top left corner.
@@es // La esquina superior izquierda del coche.
int car_x = 64;
int car_y = 91;
@@ end
@@ end

@@ after scenery

@@ part first-draw
    putsprite(SPR_OR, car_x, car_y, car);
@@ end
@@ end
