// The phone's libEGL.so: Mesa's, with a picture in memory for a window.
//
// Emulated, a frame takes Mesa seconds. So the game issues every frame in full, but the triangles are filled in only
// for a photograph.
#include "phone.h"
#include <EGL/egl.h>
#include <GLES3/gl3.h>
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Mesa's function of the same name.
#define MESA(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define MESA_GL(name) ((__typeof__(&name))MESA(eglGetProcAddress)(#name))

// The picture is square, so that the phone can turn. The window is its lower left corner.
enum { SIDE = 640 };
static atomic_int width, height;
static atomic_long frames;
static char *_Atomic wanted_photo;
// Where this frame goes, if anywhere.
static char *photo;

void screen_resize(int new_width, int new_height) {
    width = new_width;
    height = new_height;
}

void screen_photograph(const char *path) { wanted_photo = strdup(path); }

long screen_frames(void) { return frames; }

static void draw(GLenum mode, GLsizei count, GLenum type, const void *indices, GLsizei copies) {
    if (photo) MESA_GL(glDrawElementsInstanced)(mode, count, type, indices, copies);
}

static void clear(GLbitfield buffers) {
    if (photo) MESA_GL(glClear)(buffers);
}

__eglMustCastToProperFunctionPointerType eglGetProcAddress(const char *name) {
    if (strcmp(name, "glDrawElementsInstanced") == 0) return (void (*)(void))draw;
    if (strcmp(name, "glClear") == 0) return (void (*)(void))clear;
    return MESA(eglGetProcAddress)(name);
}

EGLBoolean eglChooseConfig(EGLDisplay display, const EGLint *wishes, EGLConfig *configs, EGLint room, EGLint *count) {
    EGLint ours[64], n = 0;
    for (; wishes[n] != EGL_NONE; n += 2) {
        ours[n] = wishes[n];
        ours[n + 1] = wishes[n] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : wishes[n + 1];
        // As a phone with no multisampling would answer.
        if (wishes[n] == EGL_SAMPLES && wishes[n + 1] > 0) return *count = 0, EGL_TRUE;
    }
    ours[n] = EGL_NONE;
    return MESA(eglChooseConfig)(display, ours, configs, room, count);
}

EGLSurface eglCreateWindowSurface(EGLDisplay display, EGLConfig config, EGLNativeWindowType, const EGLint *) {
    return eglCreatePbufferSurface(display, config, (EGLint[]){EGL_WIDTH, SIDE, EGL_HEIGHT, SIDE, EGL_NONE});
}

static void save_photo(void) {
    static GLubyte pixels[SIDE][SIDE][4];
    MESA_GL(glReadPixels)(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    FILE *file = fopen(photo, "wb");
    fprintf(file, "P6\n%d %d\n255\n", width, height);
    for (int y = height - 1; y >= 0; y--)
        for (int x = 0; x < width; x++) fwrite(pixels[y][x], 1, 3, file);
    fclose(file);
    printf("photo %s\n", photo);
}

EGLBoolean eglSwapBuffers(EGLDisplay, EGLSurface) {
    GLenum error = MESA_GL(glGetError)();
    if (error) printf("OpenGL error 0x%x\n", error);
    if (photo) save_photo();
    free(photo);
    photo = atomic_exchange(&wanted_photo, NULL);
    frames++;
    // A display would make the game wait.
    usleep(10000);
    return EGL_TRUE;
}
