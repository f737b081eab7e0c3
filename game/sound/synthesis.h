// The ways of making a clip that several sounds share. Each always gives the same samples.
#pragma once

#include "game/sound/signal_path.h"

#include <array>
#include <cmath>
#include <initializer_list>

namespace steading::sound {

/// `note` is in semitones, with 60 for middle C.
float hertzOf(int note);

/// Rises from 0 and falls back to it as `share` goes from 0 to 1.
float arch(float share);

struct Partial {
    float hertz;
    float strength;
    float fadesIn; ///< seconds
};

/// Something hit: its ringing partials, over a burst of noise round one frequency.
Clip struck(float seconds, std::initializer_list<Partial> partials, Partial burst = {1000, 0, 1});

/// A pure tone that slides between two pitches: a bird's note, a bubble or a raindrop.
Clip whistle(float seconds, float from, float to, float warble = 0);

struct Call {
    float from; ///< pitches
    float to;
    float tremor;
    float rasp;
    std::array<float, 2> formants;
};

/// An animal's cry or a syllable: a buzz through two resonances, which open and close with the mouth.
Clip cry(float seconds, const Call& call);

/// Plucked a fifth of the way along. High partials die first, and the string is a little stiff.
Clip plucked(int note, float seconds);

Clip flute(int note, float seconds);

/// Steady noise round one frequency.
Clip rush(SoundRandom& random, float seconds, float hertz, float gain);

Clip bubble(SoundRandom& random, float lowest, float highest, float seconds);

/// `note(i)` at even intervals.
template <class Note>
Clip series(int count, float interval, float seconds, const Note& note)
{
    Clip clip(samplesIn(seconds));
    for (int i = 0; i < count; ++i)
        lay(clip, note(static_cast<float>(i)), static_cast<float>(i) * interval, 1);
    return clip;
}

/// Many small sounds at random moments.
template <class Grain>
void sprinkle(Clip& clip, SoundRandom& random, int count, const Grain& grain)
{
    for (int i = 0; i < count; ++i) {
        const Clip one = grain();
        const float at = random.between(0, static_cast<float>(clip.size()) / sampleRate);
        lay(clip, one, at, std::pow(random.between(0.2F, 1), 3.0F));
    }
}

} // namespace steading::sound
