#include "game/sound/synthesis.h"

#include <algorithm>

namespace steading::sound {

float hertzOf(int note)
{
    return 440 * std::exp2(static_cast<float>(note - 69) / 12);
}

float arch(float share)
{
    return std::sin(tau / 2 * std::clamp(share, 0.0F, 1.0F));
}

Clip struck(float seconds, std::initializer_list<Partial> partials, Partial burst)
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

Clip whistle(float seconds, float from, float to, float warble)
{
    Oscillator tone;
    return rendered(seconds, [&](float t) {
        const float hertz = std::lerp(from, to, t / seconds) * (1 + warble * std::sin(tau * 38 * t));
        return std::sin(tone.advance(hertz)) * arch(t / seconds) * arch(t / seconds);
    });
}

Clip cry(float seconds, const Call& call)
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

Clip flute(int note, float seconds)
{
    SoundRandom random(3);
    Oscillator tone;
    Filter breath(hertzOf(note) * 2, 6);
    return rendered(seconds, [&](float t) {
        const float phase = tone.advance(hertzOf(note) * (1 + 0.004F * std::min(t, 1.0F) * std::sin(tau * 4.8F * t)));
        const float body = std::sin(phase) + 0.2F * std::sin(2 * phase) + 0.07F * std::sin(3 * phase);
        return (body + breath.bandPass(random.noise()) * (0.2F + std::exp(-t * 9))) * (1 - std::exp(-t * 14)) *
               (0.8F + 0.2F * std::exp(-t));
    });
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

} // namespace steading::sound
