#include "game/sound/town_sounds.h"

#include "game/sound/synthesis.h"

#include <algorithm>

namespace steading::sound {
namespace {

/// Brings it in and takes it away slowly, so that one after another they join into a steady sound.
Clip swelling(Clip clip)
{
    for (std::size_t i = 0; i < clip.size(); ++i)
        clip[i] *= arch(static_cast<float>(i) / static_cast<float>(clip.size()));
    return clip;
}

Clip knock(float hertz)
{
    return struck(0.2F, {{hertz, 1, 0.03F}, {hertz * 2.3F, 0.5F, 0.018F}}, {hertz * 7, 1, 0.005F});
}

} // namespace

Clip stroke(const Stroke& shape)
{
    SoundRandom random(20);
    Filter band(shape.from, 2);
    Filter soften(2 * std::max(shape.from, shape.to), 0.7F);
    return swelling(rendered(shape.seconds, [&](float t) {
        band.tune(std::lerp(shape.from, shape.to, t / shape.seconds), 2);
        const float bite = 1 - 0.8F * std::fmod(t * shape.teeth, 1.0F);
        return soften.lowPass(band.bandPass(random.noise())) * bite;
    }));
}

Clip bubbling(float seconds, int bubblesPerSecond, float lowest, float highest)
{
    SoundRandom random(21);
    Clip clip = rush(random, seconds, highest, 0.5F);
    sprinkle(clip, random, static_cast<int>(seconds * static_cast<float>(bubblesPerSecond)),
             [&] { return bubble(random, lowest, highest, 18 / lowest); });
    return swelling(std::move(clip));
}

Clip creak(float seconds)
{
    return cry(seconds, {38, 70, 0.1F, 0.02F, {620, 1450}});
}

Clip loom()
{
    return series(3, 0.7F, 2.2F, [](float pick) {
        Clip clip(samplesIn(0.7F));
        lay(clip, stroke({0.22F, 1500, 2600}), 0, 1); // the shuttle
        lay(clip, knock(620 + 40 * pick), 0.2F, 0.4F);
        lay(clip, knock(170), 0.38F, 1); // the beater
        return clip;
    });
}

Clip waterWheel()
{
    Clip clip = series(6, 0.42F, 3, [](float paddle) { return bubbling(0.7F, 70, 280 + 25 * paddle, 1000); });
    lay(clip, creak(0.6F), 1.1F, 0.5F);
    return swelling(std::move(clip));
}

Clip printingPress()
{
    Clip clip(samplesIn(1.7F));
    lay(clip, creak(0.55F), 0, 1);
    lay(clip, knock(105), 0.55F, 1);
    lay(clip, stroke({0.4F, 2800, 4200, 31}), 1.15F, 0.7F); // the sheet peels off
    return clip;
}

Clip kiln()
{
    SoundRandom random(22);
    Clip clip = rush(random, 3, 140, 9);
    sprinkle(clip, random, 60, [&] { return bubble(random, 800, 3000, 0.003F); });
    return swelling(std::move(clip));
}

Clip bees()
{
    return series(4, 0.35F, 2.6F, [](float bee) {
        return swelling(cry(1.5F, {205 + 14 * bee, 250 - 17 * bee, 0.08F, 0.03F, {700, 2100}}));
    });
}

Clip chatter()
{
    SoundRandom random(23);
    Clip clip(samplesIn(3));
    sprinkle(clip, random, 70, [&] {
        const float pitch = random.between(105, 250);
        const float seconds = random.between(0.1F, 0.26F);
        return cry(seconds, {pitch,
                             pitch * random.between(0.8F, 1.15F),
                             0,
                             0.15F,
                             {random.between(350, 800), random.between(950, 2100)}});
    });
    return swelling(std::move(clip));
}

Clip applause()
{
    SoundRandom random(24);
    Clip clip(samplesIn(3));
    sprinkle(clip, random, 320, [&] { return struck(0.04F, {}, {random.between(900, 2400), 1, 0.007F}); });
    return swelling(std::move(clip));
}

Clip dance()
{
    constexpr int quaversInBar = 6;
    constexpr std::array tune{74, 78, 81, 81, 83, 81, 79, 78, 76, 78, 76, 74, 76, 73, 69, 73,
                              76, 79, 78, 81, 78, 76, 73, 69, 74, 78, 81, 86, 85, 83, 81, 78,
                              74, 79, 81, 83, 81, 78, 74, 76, 78, 76, 74, 69, 73, 74, 74, 74};
    constexpr std::array bass{50, 55, 57, 57, 50, 55, 57, 50};
    constexpr int bars = bass.size();
    constexpr float bar = 1;
    constexpr float quaver = bar / quaversInBar;
    constexpr float seconds = bars * bar + 0.5F;
    const auto pipe = [&](float i) {
        return finished(flute(tune.at(static_cast<std::size_t>(i)), quaver * 1.1F), 0.6F);
    };
    const auto lute = [&](float i) { return plucked(bass.at(static_cast<std::size_t>(i)), 1.5F); };
    Clip clip = series(bars * quaversInBar, quaver, seconds, pipe);
    lay(clip, series(bars, bar, seconds, lute), 0, 0.8F);
    lay(clip, series(2 * bars, bar / 2, seconds, [](float) { return knock(120); }), 0, 0.7F);
    return clip;
}

} // namespace steading::sound
