#include "game/profile/allocations.h"
#include "game/sound/listener.h"
#include "tests/game/scene/sample_scene.h"
#include "tests/runner/suite.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <set>

namespace steading::sound::sound_test {
namespace {

using Samples = std::vector<std::int16_t>;
constexpr std::size_t left = 0;
constexpr std::size_t right = 1;

std::shared_ptr<const SoundBank> bank()
{
    static const auto shared = std::make_shared<const SoundBank>();
    return shared;
}

std::unique_ptr<Mixer> mixerOf(Channel only)
{
    auto mixer = std::make_unique<Mixer>(bank());
    for (const Channel channel : {Channel::Music, Channel::Ambience, Channel::Effects})
        mixer->setVolume(channel, channel == only ? 1 : 0);
    return mixer;
}

void record(Mixer& mixer, float seconds, Samples& samples)
{
    samples.resize(samples.size() + 2 * samplesIn(seconds));
    mixer.mix(std::span(samples).last(2 * samplesIn(seconds)));
}

double levelOf(const Samples& samples, std::size_t side = left)
{
    double power = 0;
    for (std::size_t i = side; i < samples.size(); i += 2)
        power += samples[i] * samples[i];
    return std::sqrt(power * 2 / static_cast<double>(samples.size()));
}

/// Five seconds of one channel, while the scene's tick runs at a speed.
Samples heard(scene::Scene scene, const scene::CameraPose& camera, Channel channel, int speed = 1)
{
    const auto mixer = mixerOf(channel);
    Listener listener;
    Samples samples;
    for (int frame = 0; frame < 150; ++frame) {
        scene.tick = scene.tick + Ticks{2} * speed;
        listener.hear(scene, camera, 1.0F / 30, *mixer);
        record(*mixer, 1.0F / 30, samples);
    }
    return samples;
}

scene::Scene withAxemanAt(glm::vec2 place)
{
    scene::SampleScene sample;
    sample.move("man", place).pose = scene::ModelPose::Chop;
    scene::Scene scene = sample.finished();
    scene.ticksSincePrevious = 1;
    return scene;
}

/// How loud a building is, from close by, in the five seconds after a tick.
double levelOfBuilding(std::string_view model, std::uint8_t flags, std::uint8_t progress, Tick from = Tick{60})
{
    scene::SampleScene sample;
    scene::Instance& building = sample.place(model, {40, 40});
    building.flags = flags;
    building.progress = progress;
    scene::Scene scene = sample.finished();
    scene.tick = from;
    scene.ticksSincePrevious = 1;
    return levelOf(heard(scene, {.x = 40, .y = 40, .zoom = 2}, Channel::Effects));
}

std::vector<Note> pieceIn(const Mood& mood)
{
    Composer composer(5);
    std::vector<Note> notes{composer.next(mood)};
    for (Note note = composer.next(mood); note.after < 20; note = composer.next(mood))
        notes.push_back(note);
    return notes;
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void everySoundBeginsAndEndsInSilence()
    {
        for (std::size_t sound = 0; sound < enumSize<Sound>; ++sound) {
            const Clip& clip = (*bank())[static_cast<Sound>(sound)];
            QVERIFY(!clip.empty() && clip.front() == 0 && clip.back() == 0);
            QVERIFY(std::ranges::all_of(clip, [](float sample) { return std::abs(sample) < 0.81F; }));
            QVERIFY(std::ranges::max(clip) > 0.2F);
        }
    }

    void everyAmbienceLoopsWithoutASeam()
    {
        for (std::size_t ambience = 0; ambience < enumSize<Ambience>; ++ambience) {
            const Clip& clip = (*bank())[static_cast<Ambience>(ambience)];
            float usual = 0;
            for (std::size_t i = 1; i < clip.size(); ++i)
                usual += std::abs(clip[i] - clip[i - 1]) / static_cast<float>(clip.size());
            QVERIFY(std::abs(clip.front() - clip.back()) < 5 * usual);
        }
    }

    void aCrowdOfLoudSoundsKeepsToItsVoicesAndNeverClips()
    {
        const auto mixer = mixerOf(Channel::Effects);
        Samples samples;
        for (int i = 0; i < 100; ++i) {
            mixer->play({.sound = Sound::Bell, .gain = 1 + static_cast<float>(i) / 100});
            record(*mixer, 0.01F, samples);
        }
        QCOMPARE(mixer->voices(), Mixer::mostVoices);
        QVERIFY(std::ranges::max(samples) > 25'000 && std::ranges::max(samples) < 30'000);
        QVERIFY(std::ranges::min(samples) > -30'000);
    }

    void theNearestSoundsWin()
    {
        const auto mixer = mixerOf(Channel::Effects);
        Samples samples;
        for (std::size_t i = 0; i < Mixer::mostVoices; ++i)
            mixer->play({.sound = Sound::Bell, .gain = 0.001F, .pan = -1});
        mixer->play({.sound = Sound::Bell, .gain = 0.5F, .pan = 1});
        record(*mixer, 0.5F, samples);
        QVERIFY(levelOf(samples, right) > 4 * levelOf(samples, left));
    }

    void mutingAndChangingTheDeviceMakeNoClick()
    {
        const auto mixer = mixerOf(Channel::Ambience);
        mixer->setAmbience(Ambience::Rain, 1);
        Samples steady;
        record(*mixer, 1, steady);
        const auto levelOfNext = [&](float seconds) {
            Samples samples;
            record(*mixer, seconds, samples);
            return levelOf(samples) / levelOf(steady);
        };
        mixer->fadeIn();
        QVERIFY(levelOfNext(0.001F) < 0.1);
        QVERIFY(levelOfNext(0.5F) > 0.5);
        mixer->setVolume(Channel::Ambience, 0);
        QVERIFY(levelOfNext(0.14F) > 0.1);
        QVERIFY(levelOfNext(0.1F) < 0.01);
    }

    void mixingAllocatesNothing()
    {
        Mixer mixer(bank());
        mixer.setAmbience(Ambience::Rain, 1);
        mixer.play({.sound = Sound::Axe});
        Samples samples(2 * samplesIn(10));
        const auto before = profile::allocationCount();
        mixer.mix(samples);
        QCOMPARE(profile::allocationCount(), before);
        QVERIFY(levelOf(samples) > 100);
    }

    void workIsHeardFromItsSideAndFadesWithZoom()
    {
        const scene::Scene scene = withAxemanAt({50, 40});
        const Samples near = heard(scene, {.x = 40, .y = 40, .zoom = 2, .yaw = 0}, Channel::Effects);
        QVERIFY(levelOf(near, right) > 2 * levelOf(near, left));
        const Samples turned = heard(scene, {.x = 40, .y = 40, .zoom = 2, .yaw = 180}, Channel::Effects);
        QVERIFY(levelOf(turned, left) > 2 * levelOf(turned, right));
        QVERIFY(levelOf(heard(scene, {.x = 40, .y = 40, .zoom = 0.2F}, Channel::Effects), right) <
                levelOf(near, right) / 3);
    }

    void aBuildingIsHeardOnlyWhileItIsAtWork()
    {
        constexpr std::uint8_t complete = scene::Instance::complete;
        for (const char* model : {"sawmill", "fountain", "festival_standard"}) {
            QVERIFY2(levelOfBuilding(model, scene::flag::active, complete) > 20, model);
            QCOMPARE(levelOfBuilding(model, 0, complete), 0);
            QCOMPARE(levelOfBuilding(model, scene::flag::active, complete / 2), 0);
        }
        QCOMPARE(levelOfBuilding("cottage", scene::flag::active, complete), 0);
    }

    void modelsThatLoopASoundPlayItTogether()
    {
        const auto band = scene::ModelLibrary::load({{"test.model", "model band\n sound dance .2 loop 2"}});
        QVERIFY(band);
        const auto levelOfBands = [&](int count) {
            scene::SampleScene sample;
            for (int i = 0; i < count; ++i)
                sample.move("man", {40, 40}).model = (*band)->find("band").value();
            scene::Scene scene = sample.finished();
            scene.models = *band;
            scene.ticksSincePrevious = 1;
            return levelOf(heard(scene, {.x = 40, .y = 40, .zoom = 2}, Channel::Effects));
        };
        // Out of step, two would be only 1.4 times as loud as one.
        const double one = levelOfBands(1);
        QVERIFY(one > 100);
        QVERIFY(levelOfBands(2) > 1.9 * one);
    }

    void bellsRingInTheMonth()
    {
        const Tick lastSecond = Tick{} + (ticksPerMonth - ticksPerSecond);
        for (const char* model : {"chapel", "bell_tower", "clock_tower"}) {
            QCOMPARE(levelOfBuilding(model, 0, scene::Instance::complete), 0);
            QVERIFY2(levelOfBuilding(model, 0, scene::Instance::complete, lastSecond) > 100, model);
        }
    }

    void speedDoesNotMultiplyTheNoise()
    {
        const scene::Scene scene = withAxemanAt({40, 40});
        const double ratio = levelOf(heard(scene, {.x = 40, .y = 40}, Channel::Effects, 10)) /
                             levelOf(heard(scene, {.x = 40, .y = 40}, Channel::Effects, 1));
        QVERIFY(ratio > 0.75 && ratio < 1.3);
    }

    void theTownIsSilentWhilePausedOrSought()
    {
        scene::Scene scene = withAxemanAt({40, 40});
        QCOMPARE(levelOf(heard(scene, {.x = 40, .y = 40}, Channel::Effects, 0)), 0);
        scene.ticksSincePrevious = 0;
        QCOMPARE(levelOf(heard(scene, {.x = 40, .y = 40}, Channel::Effects, 500)), 0);
    }

    void ambienceFollowsTheLandAndTheWeather()
    {
        scene::Scene scene = scene::SampleScene().finished();
        scene.weather = {.year = 0.9F, .wind = 0};
        const double dry = levelOf(heard(scene, {.x = 30, .y = 30, .zoom = 2}, Channel::Ambience));
        QVERIFY(levelOf(heard(scene, {.x = 100, .y = 100, .zoom = 2}, Channel::Ambience)) > 1.5 * dry);
        scene.weather.rain = 1;
        QVERIFY(levelOf(heard(scene, {.x = 30, .y = 30, .zoom = 2}, Channel::Ambience)) > 3 * dry);
    }

    void theSeaAndAWaterfallAreHeard()
    {
        const auto levelBy = [](scene::Scene scene, float place) {
            scene.weather = {.year = 0.9F, .wind = 0};
            return levelOf(heard(scene, {.x = place, .y = place, .zoom = 2}, Channel::Ambience));
        };
        scene::SampleScene sample;
        const scene::Scene plain = sample.finished();
        sample.sceneryAt({30, 30}).emitters.push_back({{30, 0, 30}, 1, scene::Emission::Spray});
        QVERIFY(levelBy(sample.finished(), 30) > 2 * levelBy(plain, 30));

        scene::Scene salt = plain;
        std::vector<scene::Chunk> chunks = *plain.chunks;
        for (scene::Chunk& chunk : chunks) {
            scene::GroundShape shape = *chunk.shape;
            shape.waters.assign(shape.corners.size(), {.sea = 255});
            chunk.shape = std::make_shared<const scene::GroundShape>(shape);
        }
        salt.chunks = std::make_shared<const std::vector<scene::Chunk>>(std::move(chunks));
        QVERIFY(levelBy(salt, 100) > 1.2 * levelBy(plain, 100));
    }

    void musicFollowsTheSeasonAndTheMood()
    {
        const auto lengthOf = [](const std::vector<Note>& notes) {
            float seconds = 0;
            for (const Note& note : notes)
                seconds += note.after;
            return seconds;
        };
        // A piece ends on its tonic, with the fifth and the octave below.
        const auto degreesOf = [](const std::vector<Note>& notes) {
            std::set<int> degrees;
            for (const Note& note : notes)
                degrees.insert((note.pitch - notes.back().pitch + 48) % 12);
            return degrees;
        };
        const std::vector<Note> spring = pieceIn({0.1F, 0.9F});
        const std::vector<Note> famine = pieceIn({0.9F, 0.05F});
        QVERIFY(std::ranges::includes(std::set{0, 2, 4, 5, 7, 9, 11}, degreesOf(spring)));
        QVERIFY(std::ranges::includes(std::set{0, 1, 3, 5, 7, 8, 10}, degreesOf(famine)));
        QVERIFY(degreesOf(spring).size() >= 5);
        QVERIFY(lengthOf(famine) > 1.5F * lengthOf(spring));
    }
};
STEADING_SUITE(SoundTest);

} // namespace steading::sound::sound_test

#include "sound_test.moc"
