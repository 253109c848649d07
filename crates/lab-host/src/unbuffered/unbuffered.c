/* Linked with a C program, so that what it prints is written at once. */
#include <stdio.h>

/* Buffering by lines would be quicker, but on Windows it means full buffering. */
__attribute__((constructor)) static void gridlab_unbuffer(void) {
    (void)setvbuf(stdout, NULL, _IONBF, 0);
}
