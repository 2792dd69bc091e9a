//! The system's sound output. It calls `fill` for mono samples until what `open` gave is dropped.

/// Through PulseAudio, or PipeWire's stand-in for it.
#[cfg(target_os = "linux")]
pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
    use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
    use pulseaudio::{AsPlaybackSource, Client};

    use crate::app::platform::SAMPLE_RATE;

    const SAMPLE_BYTES: usize = size_of::<f32>();
    let stream = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        // 50 ms. Left to itself, the server would ask for two seconds ahead.
        buffer_attr: BufferAttr {
            target_length: SAMPLE_RATE / 20 * SAMPLE_BYTES as u32,
            ..Default::default()
        },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        ..Default::default()
    };
    let mut samples = Vec::new();
    let source = move |bytes: &mut [u8]| {
        samples.resize(bytes.len() / SAMPLE_BYTES, 0.0);
        fill(&mut samples);
        for (bytes, sample) in bytes.as_chunks_mut::<SAMPLE_BYTES>().0.iter_mut().zip(&samples) {
            bytes.copy_from_slice(&sample.to_le_bytes());
        }
        samples.len() * SAMPLE_BYTES
    };
    let client = Client::from_env(c"Battleship").ok()?;
    bevy::tasks::block_on(client.create_playback_stream(stream, source.as_playback_source())).ok()
}

#[cfg(any(target_os = "windows", target_os = "macos"))]
pub fn open(fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    let sample_rate = crate::app::platform::SAMPLE_RATE as usize;
    let format = tinyaudio::OutputDeviceParameters {
        sample_rate,
        channels_count: 1,
        channel_sample_count: sample_rate / 20,
    };
    tinyaudio::run_output_device(format, fill).ok()
}

#[cfg(not(any(target_os = "linux", target_os = "windows", target_os = "macos")))]
pub fn open(_: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    None::<()>
}
