#include <sound.h>

void bit_frequency(float seconds, float hertz) {
    bit_beep(seconds * hertz, 437500.0f / hertz - 30);
}
