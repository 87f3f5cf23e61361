//! Synthesised sounds: paper on felt, and a soft bell for each card that goes up.

use app::Cue;
use js_sys::Math;
use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, AudioContext, AudioNode, AudioScheduledSourceNode, BiquadFilterType};

/// The audio context is made at the first sound, which always follows a tap or a key.
#[derive(Default)]
pub struct Sound(Option<Instrument>);

impl Sound {
    /// A browser without audio simply stays silent.
    pub fn play(&mut self, cue: Cue, delay_ms: u32) {
        self.0 = self.0.take().or_else(|| Instrument::new().ok());
        if let Some(instrument) = &self.0 {
            _ = instrument.play(cue, f64::from(delay_ms) / 1000.0);
        }
    }
}

struct Instrument {
    context: AudioContext,
    noise: AudioBuffer,
}

impl Instrument {
    fn new() -> Result<Instrument, JsValue> {
        let context = AudioContext::new()?;
        let samples: Vec<f32> = (0..12_000).map(|_| Math::random() as f32 * 2.0 - 1.0).collect();
        let noise = context.create_buffer(1, samples.len() as u32, 48_000.0)?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Instrument { context, noise })
    }

    fn play(&self, cue: Cue, delay: f64) -> Result<(), JsValue> {
        // iOS suspends audio whenever the page has been left.
        _ = self.context.resume()?;
        let at = self.context.current_time() + delay;
        match cue {
            Cue::Flick => self.brush(at, 2400.0, 0.05, 0.07),
            Cue::Place => self.brush(at, 900.0, 0.12, 0.09),
            Cue::Up(step) => self.brush(at, 1400.0, 0.05, 0.06).and(self.tone(at, note(step), 0.03, 0.5)),
            Cue::Refuse => self.tone(at, 150.0, 0.06, 0.14),
            Cue::Win => ([0, 2, 3, 5, 7, 8, 10].into_iter().zip(0..))
                .try_for_each(|(step, beat)| self.tone(at + f64::from(beat) * 0.13, note(step), 0.04, 1.6)),
        }
    }

    /// A burst of noise, a little different each time so that it never grates.
    fn brush(&self, at: f64, hertz: f32, volume: f32, seconds: f64) -> Result<(), JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.noise));
        let filter = self.context.create_biquad_filter()?;
        filter.set_type(BiquadFilterType::Bandpass);
        filter.frequency().set_value(hertz * (0.85 + 0.3 * Math::random() as f32));
        source.connect_with_audio_node(&filter)?;
        self.sound(&source, &filter, at, volume, seconds)
    }

    fn tone(&self, at: f64, hertz: f32, volume: f32, seconds: f64) -> Result<(), JsValue> {
        let source = self.context.create_oscillator()?;
        source.frequency().set_value(hertz);
        self.sound(&source, &source, at, volume, seconds)
    }

    /// Plays `source`, heard through `output`, with a quick rise and a natural fall.
    fn sound(
        &self,
        source: &AudioScheduledSourceNode,
        output: &AudioNode,
        at: f64,
        volume: f32,
        seconds: f64,
    ) -> Result<(), JsValue> {
        let envelope = self.context.create_gain()?;
        let gain = envelope.gain();
        gain.set_value_at_time(0.0, at)?;
        gain.linear_ramp_to_value_at_time(volume, at + 0.006)?;
        gain.exponential_ramp_to_value_at_time(0.0001, at + seconds)?;
        output.connect_with_audio_node(&envelope)?.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(at)?;
        source.stop_with_when(at + seconds)
    }
}

/// The pentatonic scale from middle C, in which no two notes clash.
fn note(step: u8) -> f32 {
    [261.6, 293.7, 329.6, 392.0, 440.0][usize::from(step % 5)] * f32::from(1u8 << (step / 5))
}
