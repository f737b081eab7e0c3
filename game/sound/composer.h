// Makes up the music as it goes: short, slow, modal pieces for plucked strings and flute, with silences between them.
// It allocates nothing, so the mixer runs it, and the music keeps time however slow the frames are.
#pragma once

#include "game/sound/sound_bank.h"

namespace steading::sound {

struct alignas(8) Mood {
    float year = 0;       ///< 0 is the first day of spring
    float spirits = 0.5F; ///< from a town in despair, at 0, to a thriving one, at 1
};

struct Note {
    Sound instrument = Sound::HighString;
    int pitch = 0;    ///< in semitones, with 60 for middle C
    float after = 0;  ///< seconds since the note before
    float length = 0; ///< seconds until it is let go
    float strength = 0;
};

class Composer {
public:
    explicit Composer(std::uint64_t seed) : m_random(seed) {}

    /// The mood is heeded when a new piece begins.
    Note next(const Mood& mood);

private:
    static constexpr int beatsInBar = 3;
    static constexpr int barsInPhrase = 4;
    static constexpr int beatsInPhrase = beatsInBar * barsInPhrase;
    static constexpr int rest = -100;
    /// The step of the scale that begins on each beat.
    using Phrase = std::array<int, beatsInPhrase>;

    void compose(const Mood& mood);
    Phrase inventPhrase(int firstStep, int lastStep);
    void addPhrase(const Phrase& phrase, Sound voice, float& time);
    /// Notes must be added in the order of their times.
    void add(Sound instrument, int step, float time, float length, float strength);

    SoundRandom m_random;
    std::array<int, 7> m_scale{};
    int m_tonic = 0;
    float m_beat = 1;
    std::array<Note, 192> m_piece{};
    std::size_t m_written = 0;
    std::size_t m_played = 0;
    float m_lastTime = 0;
};

} // namespace steading::sound
