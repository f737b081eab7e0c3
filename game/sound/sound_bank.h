// Every sound of the game, synthesised once. There are no recordings.
#pragma once

#include "game/base/describe.h"
#include "game/scene/models/sound_source.h"
#include "game/sound/signal_path.h"

#include <array>

namespace steading::sound {

/// These loop for as long as their cause is near.
STEADING_ENUM(Ambience, Wind, River, Rain, Fire, Sea, Waterfall);

using scene::Sound;

/// The pitch of its clip, in semitones, with 60 for middle C.
constexpr int instrumentNote(Sound instrument)
{
    return instrument == Sound::LowString ? 50 : (instrument == Sound::HighString ? 67 : 74);
}

class SoundBank {
public:
    /// Synthesises on `threads` threads; 0 means every core. It always makes the same samples.
    explicit SoundBank(unsigned threads = 0);

    [[nodiscard]] const Clip& operator[](Ambience ambience) const { return m_loops[indexOf(ambience)]; }
    [[nodiscard]] const Clip& operator[](Sound sound) const { return m_sounds[indexOf(sound)]; }

private:
    std::vector<Clip> m_loops;
    std::vector<Clip> m_sounds;
};

} // namespace steading::sound
