#include "game/sound/signal_path.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace steading::sound {

void Filter::tune(float hertz, float resonance)
{
    m_gain = std::tan(tau / 2 * hertz / sampleRate);
    m_damping = 1 / resonance;
}

float Filter::step(float input)
{
    const float band = (m_band + m_gain * (input - m_low)) / (1 + m_gain * (m_gain + m_damping));
    m_lowOutput = m_low + m_gain * band;
    m_band = 2 * band - m_band;
    m_low = 2 * m_lowOutput - m_low;
    return band;
}

float Filter::lowPass(float input)
{
    step(input);
    return m_lowOutput;
}

float Filter::bandPass(float input)
{
    return step(input) * m_damping;
}

float Oscillator::advance(float hertz)
{
    m_turns += hertz / sampleRate;
    m_turns -= std::floor(m_turns);
    return m_turns * tau;
}

void lay(Clip& onto, const Clip& clip, float atSeconds, float gain)
{
    const std::size_t first = samplesIn(atSeconds);
    for (std::size_t i = 0; i < clip.size() && first + i < onto.size(); ++i)
        onto[first + i] += clip[i] * gain;
}

Clip finished(Clip clip, float peak)
{
    constexpr float attack = samplesIn(0.0015F);
    const float release = std::min(static_cast<float>(clip.size()) / 4, float{samplesIn(0.25F)});
    float loudest = 1e-6F;
    for (std::size_t i = 0; i < clip.size(); ++i) {
        clip[i] *= std::min({1.0F, static_cast<float>(i) / attack, static_cast<float>(clip.size() - 1 - i) / release});
        loudest = std::max(loudest, std::abs(clip[i]));
    }
    for (float& sample : clip)
        sample *= peak / loudest;
    return clip;
}

Clip looped(Clip clip, float level)
{
    constexpr std::size_t overlap = samplesIn(1);
    const std::size_t length = clip.size() - overlap;
    for (std::size_t i = 0; i < overlap; ++i) {
        const float angle = tau / 4 * static_cast<float>(i) / overlap; // noises add by power
        clip[i] = clip[i] * std::sin(angle) + clip[length + i] * std::cos(angle);
    }
    clip.resize(length);
    const double power = std::inner_product(clip.begin(), clip.end(), clip.begin(), 0.0) / static_cast<double>(length);
    for (float& sample : clip)
        sample *= level / static_cast<float>(std::sqrt(power));
    return clip;
}

} // namespace steading::sound
