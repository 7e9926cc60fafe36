//! From a WAV, Ogg Vorbis or MP3 file to the one kind of WAV that quad-snd plays well. A browser needs none of this.

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, PolynomialDegree, Resampler};
use rubato::{SincInterpolationParameters, SincInterpolationType, WindowFunction};
use std::io::Cursor;
use symphonia::core::{errors::Error, formats::TrackType, io::MediaSourceStream};

const RATE_HZ: usize = 44_100;
const LONGEST_S: usize = 600;
/// quad-snd leaves a gap in a loop that does not end where one of its buffers does. Those of Windows take 10 ms.
const BUFFER_FRAMES: usize = if cfg!(windows) { 441 } else { 4096 };
/// A loop is stretched to fit. A short one is repeated first, so that nobody can hear its pitch change.
const SHORTEST_LOOP_S: usize = 15;
/// How many frames around a point the resampler looks at.
const REACH: usize = 32;

/// A frame is one sample for each channel.
struct Pcm {
    samples: Vec<f32>,
    channels: usize,
    rate_hz: usize,
}

pub fn to_plain_wav(file: &'static [u8], is_loop: bool) -> Result<Vec<u8>, String> {
    let mut pcm = decode(file).map_err(|error| format!("it is not a whole WAV, Ogg Vorbis or MP3 file ({error})"))?;
    if pcm.frames() == 0 || pcm.frames() > LONGEST_S * pcm.rate_hz {
        return Err("it must hold some sound, and at most ten minutes".into());
    }
    if is_loop {
        pcm.samples = pcm.samples.repeat((SHORTEST_LOOP_S * pcm.rate_hz).div_ceil(pcm.frames()));
    }
    let step = if is_loop { BUFFER_FRAMES } else { 1 };
    let seconds = pcm.frames() as f64 / pcm.rate_hz as f64;
    let frames = ((seconds * RATE_HZ as f64 / step as f64).round() as usize).max(1) * step;
    if frames != pcm.frames() {
        pcm.resample(frames, is_loop).map_err(|error| format!("it cannot be resampled ({error})"))?;
    }
    pcm.to_wav().map_err(|error| error.to_string())
}

/// It stops just past the limit. Of more than two channels it takes the first two.
fn decode(file: &'static [u8]) -> Result<Pcm, Error> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
    let probe = symphonia::default::get_probe();
    let mut reader = probe.probe(&Default::default(), stream, Default::default(), Default::default())?;
    let track = reader.default_track(TrackType::Audio).and_then(|track| track.codec_params.as_ref()?.audio());
    let track = track.ok_or(Error::Unsupported("no sound track"))?;
    let mut decoder = symphonia::default::get_codecs().make_audio_decoder(track, &Default::default())?;
    let mut pcm = Pcm { samples: Vec::new(), channels: 1, rate_hz: RATE_HZ };
    let mut block: Vec<f32> = Vec::new();
    // As in any player, a file that is cut off ends there, and a damaged part is left out.
    while let Ok(Some(packet)) = reader.next_packet()
        && pcm.frames() <= LONGEST_S * pcm.rate_hz
    {
        let Ok(decoded) = decoder.decode(&packet) else { continue };
        let channels = decoded.spec().channels().count();
        (pcm.channels, pcm.rate_hz) = (channels.clamp(1, 2), decoded.spec().rate() as usize);
        decoded.copy_to_vec_interleaved(&mut block);
        for frame in block.chunks(channels) {
            pcm.samples.extend_from_slice(&frame[..pcm.channels]);
        }
    }
    Ok(pcm)
}

impl Pcm {
    fn frames(&self) -> usize {
        self.samples.len() / self.channels
    }

    fn resample(&mut self, frames: usize, is_loop: bool) -> Result<(), Box<dyn std::error::Error>> {
        let ratio = frames as f64 / self.frames() as f64;
        // The resampler takes what lies beyond the ends for silence. So a loop is played on a little, and its start is
        // taken from there.
        let extra = if is_loop { 4 * REACH } else { 0 };
        self.samples.extend_from_within(..extra * self.channels);
        let mut resampler = if self.rate_hz == RATE_HZ {
            // This is several times as quick, and good enough for a slight stretch.
            Async::new_poly(ratio, 1.0, PolynomialDegree::Cubic, 1024, self.channels, FixedAsync::Input)?
        } else {
            let sinc = SincInterpolationParameters::new(REACH, WindowFunction::Blackman2);
            let sinc = sinc.interpolation(SincInterpolationType::Nearest).oversampling_factor(2048);
            Async::new_sinc(ratio, 1.0, &sinc, 1024, self.channels, FixedAsync::Input)?
        };
        let input = InterleavedSlice::new(&self.samples, self.channels, self.frames())?;
        self.samples = resampler.process_all(&input, self.frames(), None)?.take_data();
        let (end, overlap) = (frames * self.channels, (extra as f64 * ratio / 2.0) as usize * self.channels);
        if is_loop {
            self.samples.copy_within(end..end + overlap, 0);
        }
        self.samples.resize(end, 0.0);
        Ok(())
    }

    fn to_wav(&self) -> hound::Result<Vec<u8>> {
        let (channels, sample_format) = (self.channels as u16, hound::SampleFormat::Int);
        let spec = hound::WavSpec { channels, sample_rate: RATE_HZ as u32, bits_per_sample: 16, sample_format };
        let mut file = Cursor::new(Vec::new());
        let mut wav = hound::WavWriter::new(&mut file, spec)?;
        let mut writer = wav.get_i16_writer(self.samples.len() as u32);
        for sample in &self.samples {
            writer.write_sample((sample * 32768.0) as i16);
        }
        writer.flush()?;
        wav.finalize()?;
        Ok(file.into_inner())
    }
}
