#include "game/sound/sound_bank.h"

#include "game/base/parallel.h"
#include "game/profile/zone.h"

#include <algorithm>
#include <cmath>

namespace steading::sound {
namespace {

float hertzOf(int note)
{
    return 440 * std::exp2(static_cast<float>(note - 69) / 12);
}

/// Rises from 0 and falls back to it as `share` goes from 0 to 1.
float arch(float share)
{
    return std::sin(tau / 2 * std::clamp(share, 0.0F, 1.0F));
}

struct Partial {
    float hertz;
    float strength;
    float fadesIn; ///< seconds
};

/// Something hit: its ringing partials, over a burst of noise round one frequency.
Clip struck(float seconds, std::initializer_list<Partial> partials, Partial burst = {1000, 0, 1})
{
    SoundRandom random(1);
    Filter filter(burst.hertz, 1.2F);
    return rendered(seconds, [&](float t) {
        float sum = filter.bandPass(random.noise()) * burst.strength * std::exp(-t / burst.fadesIn);
        for (const Partial& partial : partials)
            sum += std::sin(tau * partial.hertz * t) * partial.strength * std::exp(-t / partial.fadesIn);
        return sum;
    });
}

/// A pure tone that slides between two pitches: a bird's note, a bubble or a raindrop.
Clip whistle(float seconds, float from, float to, float warble = 0)
{
    Oscillator tone;
    return rendered(seconds, [&](float t) {
        const float hertz = std::lerp(from, to, t / seconds) * (1 + warble * std::sin(tau * 38 * t));
        return std::sin(tone.advance(hertz)) * arch(t / seconds) * arch(t / seconds);
    });
}

struct AnimalCall {
    float from; ///< pitches
    float to;
    float tremor;
    float rasp;
    std::array<float, 2> formants;
};

/// An animal's cry: a buzz through two resonances, which open and close with its mouth.
Clip cry(float seconds, const AnimalCall& call)
{
    SoundRandom random(2);
    Oscillator cords;
    std::array filters{Filter(call.formants[0], 4), Filter(call.formants[1], 5)};
    Filter soften(3200, 0.7F);
    return rendered(seconds, [&](float t) {
        const float open = std::sqrt(std::max(arch(t / seconds), 0.0F));
        const float tremor = call.tremor * std::sin(tau * 11 * t);
        const float hertz = std::lerp(call.from, call.to, t / seconds) * (0.92F + 0.08F * open + 0.06F * tremor);
        const float buzz = cords.advance(hertz) / tau * 2 - 1 + call.rasp * random.noise();
        filters[0].tune(call.formants[0] * (0.6F + 0.4F * open), 4);
        return soften.lowPass(filters[0].bandPass(buzz) + 0.6F * filters[1].bandPass(buzz)) * open * (1 + tremor);
    });
}

/// `note(i)` at even intervals.
template <class Note>
Clip series(int count, float interval, float seconds, const Note& note)
{
    Clip clip(samplesIn(seconds));
    for (int i = 0; i < count; ++i)
        lay(clip, note(static_cast<float>(i)), static_cast<float>(i) * interval, 1);
    return clip;
}

/// Plucked a fifth of the way along. High partials die first, and the string is a little stiff.
Clip plucked(int note, float seconds)
{
    Clip clip(samplesIn(seconds));
    for (int number = 1; number <= 10; ++number) {
        const auto n = static_cast<float>(number);
        const Partial partial{hertzOf(note) * n * (1 + 0.0002F * n * n),
                              std::sin(tau / 2 * n * 0.19F) / std::pow(n, 1.6F),
                              seconds / (3.2F + 0.9F * n * std::sqrt(n))};
        lay(clip, struck(std::min(seconds, partial.fadesIn * 9), {partial}), 0, 1);
    }
    return clip;
}

Clip flute(int note)
{
    SoundRandom random(3);
    Oscillator tone;
    Filter breath(hertzOf(note) * 2, 6);
    return rendered(5, [&](float t) {
        const float phase = tone.advance(hertzOf(note) * (1 + 0.004F * std::min(t, 1.0F) * std::sin(tau * 4.8F * t)));
        const float body = std::sin(phase) + 0.2F * std::sin(2 * phase) + 0.07F * std::sin(3 * phase);
        return (body + breath.bandPass(random.noise()) * (0.2F + std::exp(-t * 9))) * (1 - std::exp(-t * 14)) *
               (0.8F + 0.2F * std::exp(-t));
    });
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

Clip rush(SoundRandom& random, float seconds, float hertz, float gain)
{
    Filter band(hertz, 0.6F);
    Filter soften(hertz * 2.2F, 0.7F);
    return rendered(seconds, [&](float) { return soften.lowPass(band.bandPass(random.noise())) * gain; });
}

Clip bubble(SoundRandom& random, float lowest, float highest, float seconds)
{
    const float hertz = random.between(lowest, highest);
    return whistle(seconds * random.between(0.5F, 1.5F), hertz, hertz * 1.5F);
}

Clip wind(SoundRandom& random)
{
    Filter howl(300, 2);
    Filter soften(900, 0.7F);
    Clip clip = rush(random, 14, 130, 1);
    const Clip gusts = rendered(14, [&](float t) {
        const float gust = 0.5F + 0.3F * std::sin(t * 0.97F) + 0.2F * std::sin(t * 2.4F + 1);
        howl.tune(230 + 380 * gust, 1.8F);
        return soften.lowPass(howl.bandPass(random.noise())) * (0.3F + gust);
    });
    lay(clip, gusts, 0, 1);
    return clip;
}

Clip loopOf(Ambience ambience)
{
    SoundRandom random(10 + indexOf(ambience));
    Clip clip;
    switch (ambience) {
    case Ambience::Wind:
        clip = wind(random);
        break;
    case Ambience::River:
        clip = rush(random, 10, 520, 1.6F);
        sprinkle(clip, random, 1100, [&] { return bubble(random, 380, 1500, 0.03F); });
        break;
    case Ambience::Rain:
        clip = rush(random, 8, 1900, 1.4F);
        sprinkle(clip, random, 1500, [&] { return bubble(random, 1400, 4200, 0.005F); });
        break;
    case Ambience::Fire:
        clip = rush(random, 7, 150, 3);
        sprinkle(clip, random, 260, [&] { return bubble(random, 700, 3200, 0.003F); });
        break;
    }
    return looped(std::move(clip), 0.1F);
}

Clip splash()
{
    SoundRandom random(4);
    Clip clip(samplesIn(0.12F));
    sprinkle(clip, random, 8, [&] { return bubble(random, 400, 1100, 0.03F); });
    clip.resize(samplesIn(0.5F));
    lay(clip, struck(0.5F, {}, {1500, 2, 0.09F}), 0, 1);
    return clip;
}

Clip chime(std::initializer_list<int> notes, float interval)
{
    return series(static_cast<int>(notes.size()), interval, 1.3F,
                  [&](float i) { return plucked(std::data(notes)[static_cast<std::size_t>(i)], 1); });
}

Clip soundOf(Sound sound)
{
    switch (sound) {
    case Sound::Axe:
        return struck(0.3F, {{190, 1, 0.035F}, {430, 0.7F, 0.03F}, {870, 0.4F, 0.02F}}, {1700, 2.5F, 0.012F});
    case Sound::Hammer:
        return struck(0.2F, {{340, 1, 0.025F}, {760, 0.7F, 0.02F}, {1480, 0.3F, 0.01F}}, {2400, 1.2F, 0.005F});
    case Sound::Hoe:
        return struck(0.35F, {{110, 0.5F, 0.03F}}, {900, 3, 0.055F});
    case Sound::Anvil:
        return struck(1.1F, {{1180, 1, 0.22F}, {2090, 0.6F, 0.16F}, {3270, 0.3F, 0.1F}}, {3000, 1, 0.004F});
    case Sound::Splash:
        return splash();
    case Sound::Bell: // hum, prime, minor third, fifth and nominal, in D
        return struck(5, {{147, 0.5F, 2},
                          {294, 0.8F, 1.3F},
                          {349, 0.6F, 1},
                          {441, 0.25F, 0.8F},
                          {587, 1, 0.7F},
                          {589, 0.4F, 0.9F},
                          {885, 0.3F, 0.35F},
                          {1190, 0.2F, 0.2F}});
    case Sound::Sheep:
        return cry(0.8F, {310, 280, 0.5F, 0.15F, {850, 1750}});
    case Sound::Cattle:
        return cry(1.5F, {118, 98, 0.03F, 0.05F, {420, 780}});
    case Sound::Hen:
        return series(4, 0.17F, 0.8F,
                      [](float i) { return cry(0.07F + 0.012F * i * i, {380 + 30 * i, 460, 0, 0.2F, {900, 1500}}); });
    case Sound::Finch:
        return series(9, 0.085F, 0.9F, [](float i) { return whistle(0.06F, 4700 - 170 * i, 3500 - 130 * i); });
    case Sound::Thrush:
        return series(4, 0.22F, 1, [](float i) {
            return whistle(0.18F, 2300 + 500 * std::sin(i * 2.3F), 2600 + 600 * std::cos(i * 1.9F), 0.015F * i);
        });
    case Sound::Cuckoo:
        return series(2, 0.36F, 0.9F, [](float i) { return whistle(0.2F + 0.1F * i, 700 - 115 * i, 690 - 115 * i); });
    case Sound::Crow:
        return series(3, 0.42F, 1.4F, [](float) { return cry(0.27F, {430, 340, 0, 0.7F, {1250, 1900}}); });
    case Sound::Click:
        return struck(0.06F, {{900, 1, 0.008F}, {1900, 0.4F, 0.005F}});
    case Sound::Confirm:
        return chime({62, 69}, 0.07F);
    case Sound::Refuse:
        return series(2, 0.11F, 0.35F,
                      [](float i) { return struck(0.2F, {{175 - 25 * i, 1, 0.04F}, {410, 0.3F, 0.02F}}); });
    case Sound::Notice:
        return chime({69, 74, 81}, 0.1F);
    case Sound::Alarm:
        return series(3, 0.24F, 1.8F,
                      [](float) { return struck(1.3F, {{587, 1, 0.3F}, {698, 0.6F, 0.25F}, {1410, 0.3F, 0.1F}}); });
    case Sound::LowString:
        return plucked(instrumentNote(sound), 5);
    case Sound::HighString:
        return plucked(instrumentNote(sound), 3.5F);
    case Sound::Flute:
        return flute(instrumentNote(sound));
    }
    return {};
}

} // namespace

SoundBank::SoundBank(unsigned threads)
{
    STEADING_ZONE("synthesis");
    m_loops = parallelMap(enumSize<Ambience>, threads, [](std::size_t i) { return loopOf(static_cast<Ambience>(i)); });
    m_sounds = parallelMap(enumSize<Sound>, threads,
                           [](std::size_t i) { return finished(soundOf(static_cast<Sound>(i)), 0.8F); });
}

} // namespace steading::sound
