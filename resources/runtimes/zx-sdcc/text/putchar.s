; int putchar(int character), which printf and puts call. A program that defines its own takes over all printing.
; The low byte of an int lies where a char would, so fputc_cons can do the work.

        .area   _CODE

_putchar::
        jp      _fputc_cons
