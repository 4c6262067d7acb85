@@ after sprite-registers

@@ part joystick
JOYSTICK_2 = $DC00
JOY_UP     = %00000001
JOY_DOWN   = %00000010
JOY_LEFT   = %00000100
JOY_RIGHT  = %00001000
JOY_FIRE   = %00010000
@@ end
@@ end
