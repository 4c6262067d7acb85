/* What SDCC calls for (long)a * b. Writing that product here would make these functions call themselves. */

long _mullong(long a, long b);

long __mulsint2slong(int a, int b) {
    return _mullong(a, b);
}

unsigned long __muluint2ulong(unsigned a, unsigned b) {
    return _mullong(a, b);
}
