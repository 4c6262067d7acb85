#include "game.bas"

Plot 16, 183 ' @first
Plot 17, 183 ' @second
play()       ' @play
Print x; moves; laps; count
