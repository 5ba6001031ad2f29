// The checks of the C and C++ tests. Each test is a program that ends with `return finish();`.
#ifndef GPUCV_TESTS_CHECK_H
#define GPUCV_TESTS_CHECK_H

#include <gpucv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int checks_passed;

static inline void check_that(int holds, const char *claim, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\nThe last error was: %s\n", file, line, claim, gpucv_last_error());
        exit(EXIT_FAILURE);
    }
    checks_passed++;
}

#define CHECK(...) check_that((__VA_ARGS__) ? 1 : 0, #__VA_ARGS__, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK((call) == GPUCV_STATUS_OK)
// The call gives this status, and a message that holds `words`.
#define CHECK_FAILS(call, status, words) CHECK((call) == (status) && strstr(gpucv_last_error(), words))

static inline GpucvStatistics statistics_now(void) {
    GpucvStatistics now;
    CHECK_OK(gpucv_statistics(&now));
    return now;
}

// Checks that the test has given everything back.
static inline int finish(void) {
    CHECK_OK(gpucv_trim_memory());
    CHECK(statistics_now().live_handles == 0);
    CHECK(statistics_now().bytes_in_use == 0);
    printf("%d checks passed\n", checks_passed);
    return EXIT_SUCCESS;
}

#endif
