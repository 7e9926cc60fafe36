// Stands in for Java: turns commands on standard input into calls to miniquad, and prints what the game calls back.
#include "phone.h"
#include <dlfcn.h>
#include <jni.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static JNIEnv env;
static void *game;
// For every Java object. The game only passes them on.
static char anything;
#define OBJECT ((jobject)&anything)

static jobject same_object(JNIEnv *, jobject object) { return object; }

static jmethodID find_method(JNIEnv *, jclass, const char *name, const char *) { return (jmethodID)strdup(name); }

static jstring new_string(JNIEnv *, const char *text) { return (jstring)strdup(text); }

// The game lets go only of its strings.
static void delete_reference(JNIEnv *, jobject string) { free(string); }

static void call_method(JNIEnv *, jobject, jmethodID name, ...) {
    va_list arguments;
    va_start(arguments, name);
    printf("call %s %s\n", (char *)name, strcmp((char *)name, "share") == 0 ? va_arg(arguments, char *) : "-");
    va_end(arguments);
    if (strcmp((char *)name, "quit") == 0) _Exit(0);
}

static jint attach_thread(JavaVM *, void **result, void *) {
    *result = &env;
    return JNI_OK;
}

static const struct JNINativeInterface_ env_functions = {
    .NewGlobalRef = same_object, .GetObjectClass = same_object, .GetMethodID = find_method,
    .CallVoidMethod = call_method, .NewStringUTF = new_string, .DeleteLocalRef = delete_reference};
static const struct JNIInvokeInterface_ vm_functions = {.AttachCurrentThread = attach_thread};
static JavaVM vm = &vm_functions;

static void *found(void *pointer) {
    if (!pointer) {
        puts(dlerror());
        _Exit(1);
    }
    return pointer;
}

// A method of QuadNative, as a function with these further parameters.
#define NATIVE(name, ...) \
    ((void (*)(JNIEnv *, jobject, ##__VA_ARGS__))found(dlsym(game, "Java_quad_1native_QuadNative_" #name)))

static void obey(const char *line) {
    int a, b;
    float x, y;
    if (strcmp(line, "resume") == 0) {
        NATIVE(activityOnResume)(&env, OBJECT);
    } else if (strcmp(line, "pause") == 0) {
        NATIVE(activityOnPause)(&env, OBJECT);
    } else if (strcmp(line, "surface") == 0) {
        NATIVE(surfaceOnSurfaceCreated, jobject)(&env, OBJECT, OBJECT);
    } else if (sscanf(line, "size %d %d", &a, &b) == 2) {
        screen_resize(a, b);
        NATIVE(surfaceOnSurfaceChanged, jobject, jint, jint)(&env, OBJECT, OBJECT, a, b);
    } else if (sscanf(line, "touch %d %d %f %f", &a, &b, &x, &y) == 4) {
        NATIVE(surfaceOnTouch, jint, jint, jfloat, jfloat)(&env, OBJECT, a, b, x, y);
    } else if (sscanf(line, "key %d", &a) == 1) {
        NATIVE(surfaceOnKeyDown, jint)(&env, OBJECT, a);
        NATIVE(surfaceOnKeyUp, jint)(&env, OBJECT, a);
    } else if (sscanf(line, "pad %d %d %f %f", &a, &b, &x, &y) == 4) {
        void (*changed)(JNIEnv *, jobject, jint, jint, jfloat, jfloat) =
            found(dlsym(game, "Java_arcade_Gamepads_padChanged"));
        changed(&env, OBJECT, a, b, x, y);
    } else if (strcmp(line, "wake") == 0) {
        ((void (*)(JNIEnv *, jobject))found(dlsym(game, "Java_arcade_GameActivity_wakeGame")))(&env, OBJECT);
    } else if (strncmp(line, "photo ", 6) == 0) {
        screen_photograph(line + 6);
    } else if (strcmp(line, "status") == 0) {
        printf("status %ld %d %f\n", screen_frames(), speaker_is_playing(), speaker_listen());
    } else {
        printf("unknown command: %s\n", line);
        _Exit(1);
    }
}

int main(int, char **arguments) {
    setlinebuf(stdout);
    env = &env_functions;
    game = found(dlopen(arguments[1], RTLD_NOW));
    ((jint(*)(JavaVM *, void *))found(dlsym(game, "JNI_OnLoad")))(&vm, NULL);
    NATIVE(activityOnCreate, jobject)(&env, OBJECT, OBJECT);

    char line[4096];
    while (scanf(" %4095[^\n]", line) == 1) obey(line);
    _Exit(0);
}
