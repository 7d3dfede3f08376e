/* Serves the files that a checked program opens. See src/check/program/files.rs.
   It includes as little as it can, since a learner's globals may be called `index` or `time`. */
#include <stdio.h>
#ifdef __cplusplus
#include <cstdio>
#endif

static int gears_starts(const char *text, const char *start) {
    while (*start && *text == *start) text++, start++;
    return !*start;
}

static int gears_can_open(const char *name, const char *mode) {
    FILE *file = fopen(name, mode);
    if (file) fclose(file);
    return file != NULL;
}

/* What to open in place of `name`. `mode` is 'r', 'w' or 'a'. */
static const char *gears_serve(const char *name, char mode, int line) {
    static char stand_in[64];
    const char *plain, *at;
    unsigned long hash = 0;
    int is_plain;
    FILE *journal;
    if (!name) return name;
    for (at = name; *at; at++)
        if (gears_starts(at, "dev/stdin")) return "../stdin";
#ifdef _WIN32
    if (mode == 'a' && name[0] && name[1] == ':' && gears_can_open(name, "a")) return name;
#else
    if (gears_starts(name, "/dev/") || gears_starts(name, "/proc/") || gears_starts(name, "/sys/")) return name;
    if (mode == 'a' && name[0] == '/' && gears_can_open(name, "a")) return name;
#endif

    if (mode == 'r' && gears_can_open("../../reads-are-real", "r")) return name;

    plain = gears_starts(name, "./") ? name + 2 : name;
    is_plain = *plain && *plain != '.';
    for (at = plain; *at; at++) {
        int is_letter = (*at | 32) >= 'a' && (*at | 32) <= 'z';
        is_plain &= is_letter || (*at >= '0' && *at <= '9') || *at == '.' || *at == '_' || *at == '-';
        hash = hash * 31 + (unsigned char)*at;
    }
    if (is_plain && at - plain < (int)sizeof stand_in) sprintf(stand_in, "%s", plain);
    else sprintf(stand_in, "file-%lx", hash);

    if ((journal = fopen("../opened", "ab")) != NULL) {
        fprintf(journal, "%s\t%d\t%s\t", mode == 'r' ? "read" : "write", line, stand_in);
        for (at = name; *at; at++) {
            if (*at == '\n' || *at == '\r' || *at == '\t') fputs(*at == '\n' ? "\\n" : *at == '\r' ? "\\r" : "\\t", journal);
            else fputc(*at, journal);
        }
        fputc('\n', journal);
        fclose(journal);
    }
    return mode != 'r' || gears_can_open(stand_in, "r") ? stand_in : "../stdin";
}

#if defined(GEARS_FSTREAM) && defined(__cplusplus)
#include <fstream>
#include <string>
#if defined(_MSC_VER) && _MSC_VER < 1926
#define GEARS_CALLERS_LINE 0
#else
#define GEARS_CALLERS_LINE __builtin_LINE()
#endif

inline std::string gears_name(const char *name) { return name; }
inline std::string gears_name(const std::string &name) { return name; }
template <class Path> auto gears_name(const Path &path) -> decltype(path.string()) { return path.string(); }

template <class Stream, bool Reads, bool Writes> struct gears_stream : Stream {
    typedef std::ios_base::openmode gears_mode;
    static gears_mode gears_usual() {
        return (Reads ? std::ios_base::in : gears_mode()) | (Writes ? std::ios_base::out : gears_mode());
    }

    gears_stream() {}
    template <class Name, class = decltype(gears_name(std::declval<const Name &>()))>
    explicit gears_stream(const Name &name, gears_mode mode = gears_usual(), int line = GEARS_CALLERS_LINE) {
        open(name, mode, line);
    }
    template <class Name> void open(const Name &name, gears_mode mode = gears_usual(), int line = GEARS_CALLERS_LINE) {
        std::string path = gears_name(name), file = path.substr(path.find_last_of("/\\") + 1);
        /* A file that is opened both ways has only its name to say what it is for. */
        if (Reads && Writes && mode == gears_usual() && gears_starts(file.c_str(), "out")) mode |= std::ios_base::trunc;
        bool reads = !Writes || (Reads && (mode & std::ios_base::in) && !(mode & std::ios_base::trunc));
        char letter = reads ? 'r' : (mode & std::ios_base::app) ? 'a' : 'w';
        Stream::open(gears_serve(path.c_str(), letter, line), mode);
    }
};

namespace std {
typedef gears_stream<ifstream, true, false> gears_ifstream;
typedef gears_stream<ofstream, false, true> gears_ofstream;
typedef gears_stream<fstream, true, true> gears_fstream;
}
#define ifstream gears_ifstream
#define ofstream gears_ofstream
#define fstream gears_fstream

#elif defined(GEARS_OPEN)
#include <fcntl.h>
static int gears_open(int line, const char *name, int flags, ...) {
    return open(gears_serve(name, flags & O_APPEND ? 'a' : flags & (O_WRONLY | O_CREAT) ? 'w' : 'r', line), flags, 0666);
}
#define open(...) gears_open(__LINE__, __VA_ARGS__)
#endif

#ifdef GEARS_STDIO
/* A macro does not expand itself, so `std::fopen` works too. Standard output is never a log to keep. */
#define fopen(name, mode) fopen(gears_serve(name, *(mode), __LINE__), mode)
#define freopen(name, mode, stream) freopen(gears_serve(name, *(mode) == 'r' ? 'r' : 'w', __LINE__), mode, stream)
#endif
