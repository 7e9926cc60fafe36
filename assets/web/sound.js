// The functions that quad-snd calls, on Web Audio. Its own script tries to unlock sound only once, on the start of a
// touch, which browsers do not count as a gesture; a phone would stay silent.

/** Made on the first gesture, because browsers refuse one before it. @type {AudioContext | undefined} */
let speakers;
/** A sound is null until it is decoded, and for good if that fails. @type {(AudioBuffer | null)[]} */
const sounds = [];
/** Where the files start that could not be decoded. @type {Set<number>} */
const failedSounds = new Set();
/** @type {Map<number, {source: AudioBufferSourceNode, volume: GainNode}>} */
const playing = new Map();
let playCount = 0;

function unlockSound() {
  if (!sounds.some(Boolean) || navigator.userActivation?.hasBeenActive === false) return;
  speakers ??= new AudioContext();
  // Without a sound device this fails, and the game goes on in silence.
  if (speakers.state !== "running") speakers.resume().catch(() => {});
}

for (const gesture of ["keydown", "mousedown", "touchend"]) addEventListener(gesture, unlockSound, true);

/** @param {number} asleep */
function suspendSound(asleep) {
  if (asleep) speakers?.suspend().catch(() => {});
  else unlockSound();
}

/** @param {ArrayBuffer} file */
async function decodeSound(file) {
  // An offline context needs no gesture, so the sounds are ready before the first one.
  return new OfflineAudioContext(1, 1, 44100).decodeAudioData(file);
}

const soundImports = {
  audio_init() {},

  /** @type {(start: number, length: number) => number} */
  audio_add_buffer(start, length) {
    const sound = sounds.push(null) - 1;
    decodeSound(gameBytes(start, length).slice().buffer).then((buffer) => (sounds[sound] = buffer), () => failedSounds.add(start));
    return sound;
  },

  /**
   * Music must wait for the speakers too, or it would be lost.
   * @param {number} sound
   */
  audio_source_is_loaded(sound) {
    // A gamepad's press is a gesture too, but it comes with no event.
    if (!speakers) unlockSound();
    return speakers !== undefined && sounds[sound] !== null;
  },

  /** @type {(sound: number, gain: number, looped: number) => number} */
  audio_play_buffer(sound, gain, looped) {
    const playback = ++playCount;
    if (speakers) {
      const source = new AudioBufferSourceNode(speakers, { buffer: sounds[sound], loop: Boolean(looped) });
      const volume = new GainNode(speakers, { gain });
      source.connect(volume).connect(speakers.destination);
      source.onended = () => playing.delete(playback);
      source.start();
      playing.set(playback, { source, volume });
    }
    return playback;
  },

  /** @type {(playback: number, gain: number) => void} */
  audio_playback_set_volume(playback, gain) {
    const sound = playing.get(playback);
    if (sound) sound.volume.gain.value = gain;
  },

  /** @param {number} playback */
  audio_playback_stop: (playback) => playing.get(playback)?.source.stop(),
};
