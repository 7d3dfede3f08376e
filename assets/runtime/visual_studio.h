/* What Visual Studio teaches and the judges lack, so that such a program can still be checked. */
#include <stdio.h>
#ifdef __cplusplus
#include <cstdio>
#endif

#ifdef GEARS_SECURE
#ifndef _MSC_VER
#include <stdarg.h>
#ifdef _WIN32
/* MinGW declares some of these, and must do so before they are macros. */
#include <stdlib.h>
#include <string.h>
#else
#define __int64 long long
typedef int errno_t;
#endif

/* After each %c, %s and %[ comes a size, which `scanf` does not take. */
static int gears_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[16] = {0};
    int count = 0;
    const char *at;
    va_list arguments;
    va_start(arguments, format);
    for (at = format; *at && count < 16; at++) {
        if (*at != '%' || !*++at || *at == '%' || *at == '*') {
            if (!*at) break;
            continue;
        }
        to[count++] = va_arg(arguments, void *);
        while ((*at >= '0' && *at <= '9') || *at == 'h' || *at == 'l') at++;
        if (*at == 'c' || *at == 's' || *at == '[') (void)va_arg(arguments, unsigned);
        if (!*at) break;
    }
    va_end(arguments);
#define GEARS_TARGETS \
    to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11], to[12], to[13], to[14], to[15]
    return file ? fscanf(file, format, GEARS_TARGETS) : sscanf(text, format, GEARS_TARGETS);
}

static char *gears_gets(char *line, int size, ...) {
    char *end = line;
    if (!fgets(line, size, stdin)) return NULL;
    while (*end && *end != '\n') end++;
    /* A line that just fits leaves its end unread. */
    if (!*end && end - line == size - 1) getchar();
    *end = 0;
    return line;
}

#define GEARS_FIRST(first, ...) first
#define GEARS_THIRD(first, second, third, ...) third
/* In C++, the size of an array may be left out. */
#define GEARS_SIZED(copy, to, ...) (copy(to, GEARS_THIRD(0, __VA_ARGS__, __VA_ARGS__, 0)), 0)

#define scanf_s(...) gears_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(file, ...) gears_scan(file, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) gears_scan(NULL, text, __VA_ARGS__)
#ifndef _WIN32
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#endif
#define printf_s printf
#define fprintf_s fprintf
#define gets_s(...) gears_gets(__VA_ARGS__, sizeof(GEARS_FIRST(__VA_ARGS__, 0)))
#define strcpy_s(...) GEARS_SIZED(__builtin_strcpy, __VA_ARGS__)
#define strcat_s(...) GEARS_SIZED(__builtin_strcat, __VA_ARGS__)
#define memcpy_s(to, size, from, count) (__builtin_memcpy(to, from, count), 0)
#endif

#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
#endif

#ifdef GEARS_CONSOLE
#include <stdlib.h>
#ifdef __cplusplus
#include <cstdlib>
#endif
#ifdef _WIN32
#include <process.h>
#endif

/* On Windows these would print, or wait for a key. */
static const char *gears_quiet(const char *command) {
    int is_pause = (command[0] | 32) == 'p' && (command[1] | 32) == 'a';
    int is_cls = (command[0] | 32) == 'c' && (command[1] | 32) == 'l';
    return is_pause || is_cls ? "exit 0" : command;
}
#define system(command) system(gears_quiet(command))
#endif

#ifdef GEARS_KEY
#ifdef _WIN32
#include <conio.h>
#endif
#define getch() 0
#define _getch() 0
#endif
