#include "game/sound/sound_bank.h"

#include "game/base/system/parallel.h"
#include "game/profile/zone.h"
#include "game/sound/synthesis.h"
#include "game/sound/town_sounds.h"

#include <cmath>

namespace steading::sound {
namespace {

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

/// Three waves of unequal length. Each gathers, breaks, and hisses back over the shingle.
Clip surf(SoundRandom& random)
{
    Clip clip = rush(random, 17, 110, 0.7F);
    for (const auto& [begins, lasts] : {std::pair(0.0F, 6.5F), {5.2F, 7.0F}, {11.0F, 6.0F}}) {
        Filter wash(400, 0.7F);
        const Clip wave = rendered(lasts, [&, length = lasts](float t) {
            const float share = t / length;
            const float swell = share < 0.3F ? share * share / 0.09F : std::pow((1 - share) / 0.7F, 1.6F);
            wash.tune(260 + 1500 * swell + 900 * share, 0.7F);
            return wash.lowPass(random.noise()) * swell;
        });
        lay(clip, wave, begins, 1.4F);
    }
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
    case Ambience::Sea:
        clip = surf(random);
        break;
    case Ambience::Waterfall:
        clip = rush(random, 6, 170, 2.2F);
        lay(clip, rush(random, 6, 1100, 1.3F), 0, 1);
        sprinkle(clip, random, 500, [&] { return bubble(random, 200, 900, 0.02F); });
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

Clip workshopSoundOf(Sound sound)
{
    switch (sound) {
    case Sound::Saw:
        return series(6, 0.3F, 1.9F, [](float i) {
            return stroke(std::fmod(i, 2.0F) < 1 ? Stroke{0.32F, 1300, 1900, 85} : Stroke{0.28F, 2300, 1700, 110});
        });
    case Sound::Plane:
        return series(2, 0.75F, 1.3F, [](float) { return stroke({0.45F, 1700, 3400}); });
    case Sound::Chisel:
        return series(4, 0.3F, 1.2F, [](float i) {
            return struck(0.2F, {{2350 + 40 * i, 1, 0.025F}, {3900, 0.5F, 0.015F}}, {1800, 2, 0.012F});
        });
    case Sound::Mallet: // on something hollow
        return series(3, 0.33F, 1, [](float i) {
            return struck(0.3F, {{205 + 8 * i, 1, 0.06F}, {505, 0.6F, 0.035F}}, {1300, 1, 0.006F});
        });
    case Sound::Tinker:
        return series(6, 0.16F, 1.2F,
                      [](float i) { return struck(0.35F, {{2640 - 12 * i, 1, 0.07F}, {4310, 0.4F, 0.04F}}); });
    case Sound::Shears:
        return series(3, 0.26F, 0.8F, [](float) { return stroke({0.13F, 2600, 5200, 140}); });
    case Sound::Scrape:
        return series(2, 0.8F, 1.4F, [](float) { return stroke({0.55F, 1100, 600, 45}); });
    case Sound::Pick:
        return series(2, 0.85F, 1.3F,
                      [](float) { return struck(0.4F, {{1420, 1, 0.03F}, {150, 0.8F, 0.04F}}, {1100, 3, 0.06F}); });
    case Sound::Loom:
        return loom();
    case Sound::Wheel:
        return waterWheel();
    case Sound::Millstone:
        return stroke({2.6F, 170, 210, 9});
    case Sound::Stamps:
        return series(6, 0.27F, 1.7F, [](float i) {
            return struck(0.3F, {{92 + 17 * std::fmod(i, 3.0F), 1, 0.05F}}, {600, 2, 0.03F});
        });
    case Sound::Press:
        return printingPress();
    case Sound::Creak:
        return series(2, 0.8F, 1.5F, [](float i) { return creak(0.65F - 0.2F * i); });
    case Sound::Kiln:
        return kiln();
    case Sound::Bellows:
        return series(2, 0.75F, 1.9F, [](float i) { return stroke({0.7F + 0.4F * i, 750 - 450 * i, 520}); });
    case Sound::Boil:
        return bubbling(2.4F, 22, 150, 480);
    case Sound::Steam:
        return stroke({2, 4200, 3000});
    case Sound::Slosh:
        return series(2, 0.7F, 1.5F, [](float i) { return bubbling(0.7F, 60, 300 + 60 * i, 1100); });
    case Sound::Churn:
        return series(4, 0.42F, 1.7F, [](float) { return bubbling(0.3F, 50, 170, 380); });
    case Sound::Crockery:
        return series(3, 0.19F, 0.8F, [](float i) {
            return struck(0.3F, {{1500 + 420 * std::sin(2.4F * i), 1, 0.045F}, {3350 - 200 * i, 0.5F, 0.025F}});
        });
    case Sound::Chime:
        return series(4, 0.55F, 4, [](float i) {
            const float hertz = hertzOf(std::array{78, 74, 76, 69}.at(static_cast<std::size_t>(i)));
            return struck(2.3F, {{hertz, 1, 0.5F}, {hertz / 2, 0.4F, 0.6F}, {hertz * 2.4F, 0.25F, 0.2F}});
        });
    case Sound::Trickle:
        return bubbling(3, 110, 800, 2400);
    default:
        return {};
    }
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
    case Sound::Chatter:
        return chatter();
    case Sound::Applause:
        return applause();
    case Sound::Dance:
        return dance();
    case Sound::Bees:
        return bees();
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
        return flute(instrumentNote(sound), 5);
    default:
        return workshopSoundOf(sound);
    }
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
