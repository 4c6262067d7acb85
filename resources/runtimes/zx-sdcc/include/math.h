/* SDCC has only the float functions, such as sinf. These are their usual names. */
#ifndef AULA8_MATH_H
#define AULA8_MATH_H

#include_next <math.h>

#define sin(...) sinf(__VA_ARGS__)
#define cos(...) cosf(__VA_ARGS__)
#define tan(...) tanf(__VA_ARGS__)
#define asin(...) asinf(__VA_ARGS__)
#define acos(...) acosf(__VA_ARGS__)
#define atan(...) atanf(__VA_ARGS__)
#define atan2(...) atan2f(__VA_ARGS__)
#define sqrt(...) sqrtf(__VA_ARGS__)
#define exp(...) expf(__VA_ARGS__)
#define log(...) logf(__VA_ARGS__)
#define log10(...) log10f(__VA_ARGS__)
#define pow(...) powf(__VA_ARGS__)
#define fabs(...) fabsf(__VA_ARGS__)
#define floor(...) floorf(__VA_ARGS__)
#define ceil(...) ceilf(__VA_ARGS__)

#define M_PI 3.14159265f

#endif
