/* Prints the addresses of a crash's calls, innermost first, for addr2line. Also compiled as C++. */
#include <signal.h>
#include <stdio.h>
#include <windows.h>

#define LINKED_BASE 0x10000000
#define MOST_FRAMES 60

static void print_frame(void *address) {
    ULONG_PTR offset = (ULONG_PTR)address - (ULONG_PTR)GetModuleHandleA(NULL);
    if (offset < LINKED_BASE) fprintf(stderr, "\ngears-frame %lx\n", (unsigned long)(LINKED_BASE + offset));
}

static void print_callers(int signal_number) {
    void *frames[MOST_FRAMES];
    int count = RtlCaptureStackBackTrace(0, MOST_FRAMES, frames, NULL), index;
    /* A return address is already on the next line. */
    for (index = 0; index < count; index++) print_frame((char *)frames[index] - 1);
    fflush(stderr);
    TerminateProcess(GetCurrentProcess(), 3);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    /* The others are no faults: a C++ `throw`, say. */
    if (exception->ExceptionRecord->ExceptionCode >> 28 == 0xC) {
        print_frame(exception->ExceptionRecord->ExceptionAddress);
        fflush(stderr);
        print_callers(0);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

__attribute__((constructor)) static void install(void) {
    AddVectoredExceptionHandler(1, on_exception);
    signal(SIGABRT, print_callers);
}
