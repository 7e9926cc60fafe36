// A stand-in phone for qemu: it loads the APK's library and gives it what Android would. phone.py works it.
#pragma once
#include <stdbool.h>

// screen.c
void screen_resize(int width, int height);
void screen_photograph(const char *path);
long screen_frames(void);

// speaker.c
bool speaker_is_playing(void);
// Takes the next buffer of sound, if the stream is playing, and returns its loudest sample.
float speaker_listen(void);
