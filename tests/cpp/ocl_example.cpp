#include <thread>

#include "../c/ocl_example.h"

#define main example
#include "../../examples/cpp/ocl.cpp"
#undef main

int main() {
    // A thread keeps handles to its defaults until it ends.
    std::thread(check_example, example).join();
    return finish();
}
