// What Android's own libraries have and glibc lacks, or has in another shape. glibc does the rest.
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// One line for each message.
int __android_log_write(int priority, const char *, const char *text) {
    char line[2048];
    snprintf(line, sizeof line, "log %d %s", priority, text);
    for (char *end; (end = strchr(line, '\n'));) *end = ' ';
    return puts(line);
}

void *ANativeWindow_fromSurface(void *, void *surface) { return surface; }

void ANativeWindow_release(void *) {}

int *__errno(void) { return &errno; }

int __system_property_get(const char *, char *value) {
    *value = 0;
    return 0;
}

// Android has the POSIX function under this name, and glibc its own.
int posix_strerror_r(int error, char *text, size_t size) __asm__("strerror_r");
int posix_strerror_r(int error, char *text, size_t size) {
    snprintf(text, size, "%s", strerror(error));
    return 0;
}

// Android's attributes take 56 bytes. glibc clears 64, but uses only the first 56.
int pthread_attr_init(pthread_attr_t *attributes) {
    pthread_attr_t whole;
    int result = ((int (*)(pthread_attr_t *))dlsym(RTLD_NEXT, "pthread_attr_init"))(&whole);
    memcpy(attributes, &whole, 56);
    return result;
}

long sysconf(int name) {
    enum { ANDROID_PAGE_SIZE = 39 };
    return ((long (*)(int))dlsym(RTLD_NEXT, "sysconf"))(name == ANDROID_PAGE_SIZE ? _SC_PAGESIZE : name);
}
