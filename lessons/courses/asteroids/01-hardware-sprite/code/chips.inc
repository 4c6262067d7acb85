@@en ; Names for the addresses and numbers that the chips understand.
@@es ; Nombres para las direcciones y los números de los chips.

@@ part sprite-registers
SPRITE0_X       = $D000
SPRITE0_Y       = $D001
SPRITES_ON      = $D015
SPRITE0_COLOUR  = $D027
SPRITE0_POINTER = $07F8
@@ end

@@ part screen-registers
SPRITES_TALL    = $D017
SPRITES_WIDE    = $D01D
BORDER_COLOUR   = $D020
PAPER_COLOUR    = $D021
SCREEN          = $0400
SCREEN_COLOURS  = $D800
@@ end

BLACK       = 0
WHITE       = 1
RED         = 2
CYAN        = 3
PURPLE      = 4
GREEN       = 5
BLUE        = 6
YELLOW      = 7
ORANGE      = 8
BROWN       = 9
PINK        = 10
DARK_GREY   = 11
GREY        = 12
LIGHT_GREEN = 13
LIGHT_BLUE  = 14
LIGHT_GREY  = 15
