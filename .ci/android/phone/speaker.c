// As much of OpenSL ES as quad-snd uses. Each of its objects points to a table of functions, in the standard's order.
#include "phone.h"
#include <stdatomic.h>
#include <stdlib.h>

enum { ENGINE, QUEUE, PLAY };
const long SL_IID_ENGINE = ENGINE, SL_IID_BUFFERQUEUE = QUEUE, SL_IID_PLAY = PLAY;

static atomic_bool playing;
static void (*refill)(void *queue, void *context);
static void *refill_context;
static float peak;

static int create(void *, void **result);

static int enqueue(void *, const float *samples, unsigned bytes) {
    peak = 0;
    for (unsigned i = 0; i < bytes / sizeof *samples; i++) peak = samples[i] > peak ? samples[i] : peak;
    return 0;
}

static int register_callback(void *, void (*callback)(void *, void *), void *context) {
    refill = callback;
    refill_context = context;
    return 0;
}

static int set_play_state(void *, int state) {
    enum { PLAYING = 3 };
    playing = state == PLAYING;
    return 0;
}

static void *engine_table[] = {[2] = create, [7] = create}; // CreateAudioPlayer, CreateOutputMix
static void *queue_table[] = {[0] = enqueue, [3] = register_callback};
static void *play_table[] = {[0] = set_play_state};
static void *interfaces[] = {[ENGINE] = engine_table, [QUEUE] = queue_table, [PLAY] = play_table};

static int realize(void) { return 0; }

static int get_interface(void *, long which, void **result) {
    *result = &interfaces[which];
    return 0;
}

static void *object_table[] = {[0] = realize, [3] = get_interface};
static void *object = object_table;

static int create(void *, void **result) {
    *result = &object;
    return 0;
}

int slCreateEngine(void **result) {
    // A gap in a table makes quad-snd's thread panic.
    if (getenv("BROKEN_SPEAKER")) object_table[0] = NULL;
    return create(NULL, result);
}

bool speaker_is_playing(void) { return playing; }

float speaker_listen(void) {
    if (!playing) return 0;
    refill(&interfaces[QUEUE], refill_context);
    return peak;
}
