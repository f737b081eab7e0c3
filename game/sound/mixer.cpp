#include "game/sound/mixer.h"

#include <algorithm>
#include <cmath>

namespace steading::sound {
namespace {

constexpr float ceiling = 0.9F;

/// Equal power, so that a sound is as loud in the middle as at the side.
std::array<float, 2> panned(float gain, float pan)
{
    const float angle = (std::clamp(pan, -1.0F, 1.0F) + 1) * tau / 8;
    return {gain * std::cos(angle), gain * std::sin(angle)};
}

/// Moves a level towards its goal, and snaps to it at the end, since an endless decay would reach slow denormals.
void approach(float& level, float goal, float share)
{
    level = std::abs(goal - level) < 1e-5F ? goal : level + (goal - level) * share;
}

} // namespace

Mixer::Mixer(std::shared_ptr<const SoundBank> bank, std::uint64_t musicSeed)
    : m_bank(std::move(bank)), m_composer(musicSeed)
{
    constexpr std::array<std::size_t, 4> primeLengths{1733, 2281, 2957, 3571};
    for (std::size_t i = 0; i < m_room.size(); ++i)
        m_room[i].samples.resize(primeLengths[i]);
}

void Mixer::play(const Cue& cue)
{
    const std::size_t queued = m_queued;
    if (queued - m_taken == m_queue.size())
        return;
    m_queue[queued % m_queue.size()] = cue;
    m_queued = queued + 1;
}

void Mixer::setAmbience(Ambience ambience, float gain, float pan)
{
    m_loops[indexOf(ambience)].gain = gain;
    m_loops[indexOf(ambience)].pan = pan;
}

void Mixer::setMood(const Mood& mood)
{
    m_mood = mood;
}

void Mixer::setVolume(Channel channel, float volume)
{
    m_volumes[indexOf(channel)] = std::clamp(volume, 0.0F, 1.0F);
}

void Mixer::mix(std::span<std::int16_t> output)
{
    for (std::int16_t& sample : output) {
        if (m_blockUsed == m_block.size())
            mixBlock();
        sample = m_block[m_blockUsed++];
    }
}

void Mixer::fadeIn()
{
    m_levels = {};
    m_blockUsed = m_block.size();
    for (Echo& echo : m_room) {
        std::ranges::fill(echo.samples, 0.0F);
        echo.dulled = 0;
    }
}

void Mixer::mixBlock()
{
    for (; m_taken != m_queued; ++m_taken)
        start(m_queue[m_taken % m_queue.size()]);
    playMusic();

    m_channels = {};
    int sounding = 0;
    for (Voice& voice : m_voices) {
        sounding += voice.clip != nullptr && !voice.ousted ? 1 : 0;
        if (voice.clip != nullptr)
            addVoice(voice);
    }
    m_sounding = sounding;
    for (std::size_t ambience = 0; ambience < m_loops.size(); ++ambience)
        addLoop(m_loops[ambience], (*m_bank)[static_cast<Ambience>(ambience)]);

    constexpr std::array<float, enumSize<Channel>> toRoom{0.2F, 0, 0.05F};
    for (std::size_t frame = 0; frame < blockFrames; ++frame) {
        Stereo sum{};
        float sent = 0;
        for (std::size_t channel = 0; channel < m_channels.size(); ++channel) {
            approach(m_levels[channel], m_volumes[channel].load(std::memory_order_relaxed), 0.001F);
            const auto [left, right] = m_channels[channel][frame];
            sum = {sum[0] + left * m_levels[channel], sum[1] + right * m_levels[channel]};
            sent += (left + right) * m_levels[channel] * toRoom[channel];
        }
        const Stereo room = reverberate(sent);
        sum = {sum[0] + room[0], sum[1] + room[1]};
        m_peak = std::max({m_peak * 0.9999F, ceiling, std::abs(sum[0]), std::abs(sum[1])});
        for (std::size_t side = 0; side < 2; ++side)
            m_block[2 * frame + side] = static_cast<std::int16_t>(sum[side] * ceiling / m_peak * 32767);
    }
    m_blockUsed = 0;
}

void Mixer::start(const Cue& cue)
{
    Voice* unused = nullptr;
    Voice* quietest = nullptr;
    std::size_t busy = 0;
    for (Voice& voice : m_voices) {
        if (voice.clip == nullptr)
            unused = &voice;
        if (voice.clip == nullptr || voice.ousted)
            continue;
        ++busy;
        if (quietest == nullptr || voice.cue.gain < quietest->cue.gain)
            quietest = &voice;
    }
    if (unused == nullptr || (busy == mostVoices && quietest->cue.gain >= cue.gain))
        return;
    if (busy == mostVoices)
        quietest->ousted = true;
    *unused = {&(*m_bank)[cue.sound], cue, -static_cast<double>(cue.delay * cue.rate) * sampleRate, -cue.delay};
}

void Mixer::playMusic()
{
    constexpr float blockSeconds = float{blockFrames} / sampleRate;
    constexpr float loudness = 0.42F;
    if (!m_nextNote)
        m_nextNote = m_composer.next(m_mood);
    while (m_nextNote->after < blockSeconds) {
        const Note note = *m_nextNote;
        const auto semitones = static_cast<float>(note.pitch - instrumentNote(note.instrument));
        start({note.instrument, Channel::Music, note.strength * loudness, static_cast<float>(note.pitch - 60) / 40,
               std::exp2(semitones / 12), std::max(note.after, 0.0F), note.length});
        m_nextNote = m_composer.next(m_mood);
        m_nextNote->after += note.after;
    }
    m_nextNote->after -= blockSeconds;
}

void Mixer::addVoice(Voice& voice)
{
    const Clip& clip = *voice.clip;
    const Stereo gain = panned(voice.cue.gain, voice.cue.pan);
    const float fadeSeconds = voice.ousted ? 0.01F : 0.22F;
    const float fadeStep = voice.ousted || voice.age > voice.cue.length ? 1 / (fadeSeconds * sampleRate) : 0;
    voice.age += float{blockFrames} / sampleRate;
    for (Stereo& frame : m_channels[indexOf(voice.cue.channel)]) {
        voice.position += static_cast<double>(voice.cue.rate);
        voice.fade -= fadeStep;
        if (voice.position + 1 >= static_cast<double>(clip.size()) || voice.fade <= 0) {
            voice.clip = nullptr;
            return;
        }
        if (voice.position < 0)
            continue;
        const auto index = static_cast<std::size_t>(voice.position);
        const auto share = static_cast<float>(voice.position - static_cast<double>(index));
        const float sample = (clip[index] + (clip[index + 1] - clip[index]) * share) * voice.fade;
        frame = {frame[0] + sample * gain[0], frame[1] + sample * gain[1]};
    }
}

/// The two ears hear different parts of the loop, which makes it wide.
void Mixer::addLoop(Loop& loop, const Clip& clip)
{
    const Stereo goal = panned(loop.gain, loop.pan);
    if (goal == Stereo{} && loop.level == Stereo{})
        return;
    for (Stereo& frame : m_channels[indexOf(Channel::Ambience)]) {
        loop.position = (loop.position + 1) % clip.size();
        for (std::size_t side = 0; side < 2; ++side) {
            approach(loop.level[side], goal[side], 0.0001F);
            frame[side] += clip[(loop.position + side * clip.size() / 3) % clip.size()] * loop.level[side];
        }
    }
}

/// Four delay lines that feed each other, growing duller with every turn.
Mixer::Stereo Mixer::reverberate(float input)
{
    constexpr float decay = 0.82F;
    constexpr float noiseFloor = 1e-9F; // keeps the dying echo out of the denormals
    float total = 0;
    for (Echo& echo : m_room) {
        echo.dulled += (echo.samples[echo.position] - echo.dulled) * 0.45F;
        total += echo.dulled;
    }
    for (Echo& echo : m_room) {
        echo.samples[echo.position] = input + noiseFloor + (echo.dulled - total / 2) * decay;
        echo.position = (echo.position + 1) % echo.samples.size();
    }
    return {(m_room[0].dulled - m_room[2].dulled) / 2, (m_room[1].dulled - m_room[3].dulled) / 2};
}

} // namespace steading::sound
