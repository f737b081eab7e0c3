// Mixes ambient loops, sounds and music into 16-bit stereo.
//
// One thread may tell it what to play while another mixes. Mixing neither allocates nor locks, every change of level is
// a ramp, and a limiter keeps the sum from clipping.
#pragma once

#include "game/sound/composer.h"

#include <atomic>
#include <memory>
#include <optional>
#include <span>

namespace steading::sound {

/// Each has its own volume.
STEADING_ENUM(Channel, Music, Ambience, Effects);

struct Cue {
    Sound sound = Sound::Click;
    Channel channel = Channel::Effects;
    float gain = 1;
    float pan = 0;     ///< from -1 on the left to 1 on the right
    float rate = 1;    ///< of playing, which sets the pitch
    float delay = 0;   ///< seconds
    float length = 60; ///< seconds until it is faded out, unless it ends sooner
};

class Mixer {
public:
    /// When all are busy the quietest, which is the furthest away, gives way to a louder sound.
    static constexpr std::size_t mostVoices = 32;

    explicit Mixer(std::shared_ptr<const SoundBank> bank, std::uint64_t musicSeed = 1);

    // For the thread that says what to play.
    /// Dropped if the mixing thread has fallen far behind, or there is none.
    void play(const Cue& cue);
    void setAmbience(Ambience ambience, float gain, float pan = 0);
    void setMood(const Mood& mood);
    /// From 0 to 1.
    void setVolume(Channel channel, float volume);
    [[nodiscard]] int voices() const { return m_sounding; }

    // For the thread that mixes.
    /// Fills it with samples, left and right in turn.
    void mix(std::span<std::int16_t> output);
    /// What is mixed next rises from silence, as a device that has just been opened needs.
    void fadeIn();

private:
    static constexpr std::size_t blockFrames = 256;
    using Stereo = std::array<float, 2>;
    using Block = std::array<Stereo, blockFrames>;

    struct Voice {
        const Clip* clip = nullptr;
        Cue cue;
        double position = 0; ///< in the clip's samples; negative while it waits
        float age = 0;       ///< seconds
        float fade = 1;
        bool ousted = false;
    };
    struct Loop {
        std::atomic<float> gain = 0;
        std::atomic<float> pan = 0;
        Stereo level{};
        std::size_t position = 0;
    };
    /// One delay line of the room.
    struct Echo {
        std::vector<float> samples;
        std::size_t position = 0;
        float dulled = 0;
    };

    void mixBlock();
    void start(const Cue& cue);
    void playMusic();
    void addVoice(Voice& voice);
    void addLoop(Loop& loop, const Clip& clip);
    Stereo reverberate(float input);

    std::shared_ptr<const SoundBank> m_bank;
    std::array<Cue, 128> m_queue;
    std::atomic<std::size_t> m_queued = 0;
    std::atomic<std::size_t> m_taken = 0;
    std::array<std::atomic<float>, enumSize<Channel>> m_volumes{1.0F, 1.0F, 1.0F};
    std::atomic<Mood> m_mood{};
    std::atomic<int> m_sounding = 0;
    static_assert(sizeof(Mood) == 8, "larger, it would need a lock");

    std::array<Voice, mostVoices + 8> m_voices; ///< the spare ones are for those that are fading out
    std::array<Loop, enumSize<Ambience>> m_loops;
    Composer m_composer;
    std::optional<Note> m_nextNote;
    std::array<Echo, 4> m_room;
    std::array<Block, enumSize<Channel>> m_channels{};
    std::array<float, enumSize<Channel>> m_levels{};
    float m_peak = 0;
    std::array<std::int16_t, 2 * blockFrames> m_block{};
    std::size_t m_blockUsed = m_block.size();
};

} // namespace steading::sound
