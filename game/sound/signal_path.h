// The few pieces from which every sound is synthesised.
#pragma once

#include "game/base/random.h"

#include <numbers>
#include <vector>

namespace steading::sound {

constexpr int sampleRate = 44'100;
constexpr float tau = 2 * std::numbers::pi_v<float>;

/// One channel, from -1 to 1.
using Clip = std::vector<float>;

constexpr std::size_t samplesIn(float seconds)
{
    return static_cast<std::size_t>(seconds * sampleRate);
}

/// Random numbers for sounds and music, apart from the world's streams.
class SoundRandom {
public:
    explicit SoundRandom(std::uint64_t seed) : m_stream(RandomStream::of(seed, 0)) {}

    int below(int limit) { return m_stream.below(limit); }
    float between(float least, float most)
    {
        return least + (most - least) * static_cast<float>(m_stream.next() >> 40U) / (1 << 24);
    }
    float noise() { return between(-1, 1); }

private:
    RandomStream m_stream;
};

/// A state-variable filter, which stays stable while it is being retuned.
class Filter {
public:
    Filter(float hertz, float resonance) { tune(hertz, resonance); }
    void tune(float hertz, float resonance);

    float lowPass(float input);
    /// With a gain of 1 at its own frequency.
    float bandPass(float input);

private:
    float step(float input);

    float m_gain = 0;
    float m_damping = 0;
    float m_band = 0;
    float m_low = 0;
    float m_lowOutput = 0;
};

/// A sine whose pitch may change from sample to sample.
class Oscillator {
public:
    /// Returns the phase, in radians.
    float advance(float hertz);

private:
    float m_turns = 0;
};

/// A clip whose samples are `sampleAt(seconds)`, asked for in order.
template <class SampleAt>
Clip rendered(float seconds, SampleAt sampleAt)
{
    Clip clip(samplesIn(seconds));
    for (std::size_t i = 0; i < clip.size(); ++i)
        clip[i] = sampleAt(static_cast<float>(i) / sampleRate);
    return clip;
}

/// Adds one clip into another from a moment on, as far as it fits.
void lay(Clip& onto, const Clip& clip, float atSeconds, float gain);

/// Fades both ends to silence, so that it cannot click, and scales it to a peak.
Clip finished(Clip clip, float peak);

/// Folds its last second into its first, so that it repeats without a seam, and scales it to a mean level.
Clip looped(Clip clip, float level);

} // namespace steading::sound
