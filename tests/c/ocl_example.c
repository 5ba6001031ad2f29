#define _POSIX_C_SOURCE 200809L

#include "ocl_example.h"

#define main example
#include "../../examples/c/ocl.c"
#undef main

int main(void) {
    check_example(example);
    return finish();
}
