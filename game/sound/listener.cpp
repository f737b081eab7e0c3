#include "game/sound/listener.h"

#include "game/profile/zone.h"
#include "game/scene/atmosphere.h"
#include "game/scene/models/model_library.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace steading::sound {
namespace {

using scene::Instance;
using scene::Scene;

/// It listens this often, and cues sounds that far ahead.
constexpr float interval = 0.1F;
constexpr std::size_t mostCuesAtOnce = 4;

struct ListeningPoint {
    glm::vec2 place;
    glm::vec2 right;
    float reach;     ///< in cells
    float closeness; ///< 1 with the camera among the houses, and near 0 from far out

    explicit ListeningPoint(const scene::CameraPose& camera)
        : place(camera.x, camera.y), right(std::cos(glm::radians(camera.yaw)), std::sin(glm::radians(camera.yaw))),
          reach(std::min(12 + camera.distance() * 0.45F, 60.0F)), closeness(std::min(1.0F, 30 / camera.distance()))
    {
    }

    [[nodiscard]] float gainAt(glm::vec3 source) const
    {
        const float nearness = std::max(0.0F, 1 - glm::distance(place, glm::vec2(source.x, source.z)) / reach);
        return nearness * nearness * closeness;
    }
    [[nodiscard]] float panAt(glm::vec3 source) const
    {
        return std::clamp(1.8F * glm::dot(glm::vec2(source.x, source.z) - place, right) / reach, -0.9F, 0.9F);
    }
};

/// Sums the sources of one ambient loop.
struct Loudness {
    float power = 0;
    float side = 0;

    void add(const ListeningPoint& point, glm::vec3 source, float strength)
    {
        const float heard = point.gainAt(source) * strength;
        power += heard;
        side += heard * point.panAt(source);
    }
    [[nodiscard]] float gain(float scale, float most) const { return std::min(scale * std::sqrt(power), most); }
    [[nodiscard]] float pan() const { return side / std::max(power, 0.01F); }
};

/// Gathers the cues of one interval.
struct CueCollector {
    const Scene& scene;
    const ListeningPoint& point;
    SoundRandom& random;
    float clock;
    float seconds;
    bool newMonth;
    std::vector<Cue> cues;

    bool happens(float everySeconds) { return random.between(0, everySeconds) < seconds; }

    void cue(Sound sound, glm::vec3 source, float gain, float delay = 0, float rate = 0)
    {
        if (const float heard = gain * point.gainAt(source); heard > 0.004F)
            cues.push_back({sound, Channel::Effects, heard, point.panAt(source),
                            rate > 0 ? rate : random.between(0.92F, 1.08F), delay});
    }
};

/// Calls `visit` with the scenery of the chunks round the listener.
template <class Visit>
void forSceneryNear(const Scene& scene, const ListeningPoint& point, const Visit& visit)
{
    const scene::Chunk* middle = &scene.chunkAt(point.place); // the surround gives it neighbours on every side
    for (const Cell step : Area::around({0, 0}, 1)) {
        if (const scene::Chunk& chunk = middle[step.y * scene.chunksAcross() + step.x]; chunk.upToDate)
            visit(*chunk.scenery);
    }
}

/// Sets the ambient loops from a few samples of the land, and returns how wooded it is.
float hearLand(const Scene& scene, const ListeningPoint& point, Mixer& mixer)
{
    Loudness river;
    Loudness sea;
    float woods = 0;
    constexpr Area samples = Area::around({0, 0}, 4);
    for (const Cell step : samples) {
        const glm::vec2 place = point.place + glm::vec2(step.x, step.y) * point.reach / 5.0F;
        const scene::Chunk& chunk = scene.chunkAt(place);
        if (!chunk.upToDate)
            continue;
        const glm::ivec2 within =
            glm::clamp(glm::ivec2(place) - glm::ivec2(chunk.origin.x, chunk.origin.y), 0, chunkSide);
        const scene::GroundVertex& ground = chunk.shape->at(within.x, within.y);
        const glm::vec3 source(place.x, 0, place.y);
        const float current = glm::length(glm::vec2(ground.flow[0], ground.flow[1])) / 127;
        const std::size_t corner = scene::offsetIn(scene::GroundShape::side, within.x, within.y);
        const float salt = static_cast<float>(chunk.shape->waterAt(corner).sea) / 255;
        if (chunk.shape->isWet(corner)) {
            river.add(point, source, (0.25F + current) * (1 - salt));
            // Waves are heard where they break.
            sea.add(point, source, salt * (ground.height > -2 ? 1 : 0.3F));
        }
        woods += static_cast<float>(ground.forest) / 255 / samples.cellCount();
    }
    Loudness fire;
    Loudness falls;
    forSceneryNear(scene, point, [&](const scene::Props& scenery) {
        for (const scene::Emitter& emitter : scenery.emitters) {
            fire.add(point, emitter.position, emitter.emission == scene::Emission::Fire ? 1 : 0);
            falls.add(point, emitter.position, emitter.emission == scene::Emission::Spray ? emitter.size : 0);
        }
    });
    const scene::Weather& weather = scene.weather;
    mixer.setAmbience(Ambience::Wind, 0.12F + 0.5F * weather.wind * weather.wind + 0.14F * (1 - point.closeness) +
                                          0.12F * weather.snowCover);
    mixer.setAmbience(Ambience::River, river.gain(0.3F, 0.7F), river.pan());
    mixer.setAmbience(Ambience::Sea, sea.gain(0.35F + 0.3F * weather.wind, 0.9F), sea.pan());
    mixer.setAmbience(Ambience::Waterfall, falls.gain(0.6F, 0.9F), falls.pan());
    mixer.setAmbience(Ambience::Rain, weather.rain * 0.6F);
    mixer.setAmbience(Ambience::Fire, fire.gain(0.6F, 1.2F), fire.pan());
    return woods;
}

void hearBirds(CueCollector& collector, float woods, Mixer& mixer)
{
    const scene::Atmosphere air = atmosphereOf(collector.scene.weather);
    const float song =
        (0.3F + woods) * (1 - air.leafFall) * (1 - 0.6F * air.autumn) * (1 - collector.scene.weather.overcast);
    for (const auto& [bird, perSecond] : {std::pair(Sound::Finch, 0.3F * song),
                                          {Sound::Thrush, 0.3F * song},
                                          {Sound::Cuckoo, 0.05F * song * air.blossom},
                                          {Sound::Crow, 0.05F * air.autumn}}) {
        if (collector.random.between(0, 1) < perSecond * collector.seconds) {
            mixer.play({bird, Channel::Ambience,
                        collector.random.between(0.03F, 0.12F) * std::sqrt(collector.point.closeness),
                        collector.random.noise(), collector.random.between(0.88F, 1.12F)});
        }
    }
}

/// The sound is delayed to the moment at which the shader's animation brings the tool down.
void hearWork(CueCollector& collector, const Instance& worker)
{
    using scene::ModelPose;
    if (worker.pose == ModelPose::Fish && collector.happens(9))
        collector.cue(Sound::Splash, worker.position, 0.3F);
    if (worker.pose != ModelPose::Chop && worker.pose != ModelPose::Hammer && worker.pose != ModelPose::Hoe)
        return;
    const Sound sound =
        worker.pose == ModelPose::Chop ? Sound::Axe : (worker.pose == ModelPose::Hoe ? Sound::Hoe : Sound::Hammer);
    if (const float wait = worker.secondsToBlow(collector.clock); wait < collector.seconds)
        collector.cue(sound, worker.position, sound == Sound::Hoe ? 0.25F : 0.6F, wait);
}

/// What its model says is heard from it. Bells ring whether or not it is `busy`.
void hearModel(CueCollector& collector, const Instance& instance, bool busy)
{
    for (const scene::SoundSource& source : (*collector.scene.models)[instance.model].sounds) {
        switch (source.timing) {
        case scene::SoundTiming::Every:
            if (busy && collector.happens(source.interval))
                collector.cue(source.sound, instance.position, source.gain);
            break;
        case scene::SoundTiming::Loop:
            if (const float wait = source.interval - std::fmod(collector.clock, source.interval);
                busy && wait <= collector.seconds)
                collector.cue(source.sound, instance.position, source.gain, wait, 1);
            break;
        case scene::SoundTiming::Monthly:
            if (collector.newMonth) {
                collector.cue(source.sound, instance.position, source.gain, 0, 1);
                collector.cue(source.sound, instance.position, source.gain, 2.2F, 1);
            }
            break;
        }
    }
}

void hearMovers(CueCollector& collector)
{
    const scene::Props& movers = collector.scene.movers;
    for (std::size_t i = 0; i < movers.instances.size(); ++i) {
        const Instance& mover = movers.instances[i];
        if (collector.point.gainAt(mover.position) == 0)
            continue;
        // A person is several instances, one after another.
        if (i == 0 || movers.owners[i] != movers.owners[i - 1])
            hearWork(collector, mover);
        hearModel(collector, mover, true);
    }
}

void hearBuildings(CueCollector& collector)
{
    forSceneryNear(collector.scene, collector.point, [&](const scene::Props& scenery) {
        for (const Instance& building : scenery.instances) {
            if (building.progress == Instance::complete)
                hearModel(collector, building, (building.flags & scene::flag::active) != 0);
        }
    });
}

} // namespace

void Listener::hear(const Scene& scene, const scene::CameraPose& camera, float seconds, Mixer& mixer)
{
    m_waited += seconds;
    if (m_waited < interval)
        return;
    STEADING_ZONE("sound");
    const ListeningPoint point(camera);
    const float waited = std::min(std::exchange(m_waited, 0.0F), 1.0F);
    const Tick before{std::exchange(m_tick, scene.tick.value)};
    const float played = static_cast<float>(scene.tick - before) / ticksPerSecond;
    const bool inStep = played > 0 && played < 1.5F * waited;
    m_clock = inStep && std::abs(m_clock - scene.seconds()) > interval ? scene.seconds() : m_clock;

    const bool newMonth = played < 15 * waited && monthOf(before) != monthOf(scene.tick);
    CueCollector collector{scene, point, m_random, m_clock, waited, newMonth, {}};
    m_clock += waited;
    mixer.setMood({scene.weather.year, scene.spirits});
    hearBirds(collector, hearLand(scene, point, mixer), mixer);
    if (played > 0 && scene.ticksSincePrevious > 0) {
        hearMovers(collector);
        hearBuildings(collector);
    }
    std::ranges::stable_sort(collector.cues, std::greater{}, &Cue::gain);
    for (const Cue& cue : std::span(collector.cues).first(std::min(collector.cues.size(), mostCuesAtOnce)))
        mixer.play(cue);
    STEADING_COUNT("voices", mixer.voices());
}

} // namespace steading::sound
