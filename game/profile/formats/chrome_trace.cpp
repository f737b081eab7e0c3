#include "game/profile/formats/exports.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace steading::profile {
namespace {

/// Times are floored to eighths of a microsecond. Those are exact in binary, so a reader that adds
/// a start to a duration finds zones nested just as they were.
constexpr std::int64_t nanosecondsPerStep = 125;
constexpr double stepsPerMicrosecond = 8;

struct Span {
    std::int64_t start = 0;
    std::int64_t end = 0;
};

Span spanOf(std::int64_t startNs, double lengthNs)
{
    startNs = std::max<std::int64_t>(startNs, 0);
    return {startNs / nanosecondsPerStep, (startNs + std::llround(lengthNs)) / nanosecondsPerStep};
}

std::string jsonString(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

class TraceWriter {
public:
    explicit TraceWriter(const Profile& profile)
        : m_profile(&profile), m_gpuThread(profile.threads.size()), m_busyUntil(m_gpuThread + 1)
    {
        for (const SiteInfo& site : profile.sites) {
            m_siteFields.push_back(fmt::format(R"("name":{},"cat":"zone","args":{{"at":{}}})", jsonString(site.name),
                                               jsonString(fmt::format("{}:{}", site.file, site.line))));
        }
        m_text = R"({"displayTimeUnit":"ms","traceEvents":[
{"ph":"M","pid":1,"tid":1,"ts":0,"name":"process_name","cat":"meta","args":{"name":"Steading"}})";
        for (std::size_t thread = 0; thread <= m_gpuThread; ++thread) {
            event('M', thread, 0,
                  fmt::format(R"("name":"thread_name","cat":"meta","args":{{"name":{}}})",
                              jsonString(thread == m_gpuThread ? "GPU" : profile.threads[thread])));
        }
    }

    void addIteration(IterationKind kind, std::size_t index)
    {
        const Track& track = m_profile->track(kind);
        const Iteration& iteration = track.iterations[index];
        const std::vector<ZoneRun> zones = zonesOf(*m_profile, iteration);
        if (zones.empty()) {
            return;
        }
        Span whole = spanOf(iteration.startNs, static_cast<double>(iteration.endNs - iteration.startNs));
        whole = claim(iteration.thread, whole);
        slice(iteration.thread, whole, fmt::format(R"("name":"{}","cat":"iteration")", nameOf(kind)));
        addZones(iteration.thread, whole, zones);
        addGpuPhases(track, index, whole.start);
        addCounters(track, index, whole.start);
    }

    void addHitch(const Hitch& hitch)
    {
        event('I', hitch.iteration.thread, spanOf(hitch.iteration.startNs, 0).start,
              fmt::format(R"("name":"hitch","cat":"hitch","s":"t","args":{{"tick":{}}})",
                          hitch.iteration.moment.firstTick));
    }

    std::string finish() { return std::move(m_text += "\n]}\n"); }

private:
    /// Trims a span so that it follows whatever its thread last did.
    Span claim(std::size_t thread, Span span)
    {
        span.start = std::max(span.start, m_busyUntil[thread]);
        span.end = m_busyUntil[thread] = std::max(span.start, span.end);
        return span;
    }

    // Rounding can push a zone a step past its parent or into its sibling, so each is trimmed to
    // the room that is left in its parent.
    void addZones(std::size_t thread, Span whole, const std::vector<ZoneRun>& zones)
    {
        std::vector<Span> room{whole};
        for (const ZoneRun& zone : zones) {
            room.resize(std::min<std::size_t>(room.size(), zone.depth + 1U));
            Span span = spanOf(zone.startNs, zone.lengthNs);
            span.start = std::clamp(span.start, room.back().start, room.back().end);
            span.end = std::clamp(span.end, span.start, room.back().end);
            room.back().start = span.end;
            room.push_back(span);
            slice(thread, span, m_siteFields[zone.site]);
        }
    }

    // The GPU reports only how long each pass took, so passes are laid end to end.
    void addGpuPhases(const Track& track, std::size_t index, std::int64_t start)
    {
        for (const TimeColumn& phase : track.gpuPhases) {
            start = std::max(start, m_busyUntil[m_gpuThread]);
            const std::int64_t steps = std::llround(phase.values[index] * stepsPerMicrosecond);
            slice(m_gpuThread, claim(m_gpuThread, {start, start + steps}),
                  fmt::format(R"("name":{},"cat":"gpu")", jsonString(phase.name)));
        }
    }

    void addCounters(const Track& track, std::size_t index, std::int64_t start)
    {
        for (const CountColumn& counter : track.counters) {
            if (index == 0 || counter.values[index] != counter.values[index - 1]) {
                event('C', track.iterations[index].thread, start,
                      fmt::format(R"("name":{},"cat":"counter","args":{{"count":{}}})", jsonString(counter.name),
                                  counter.values[index]));
            }
        }
    }

    void slice(std::size_t thread, Span span, std::string_view fields)
    {
        if (span.end > span.start) {
            const double length = static_cast<double>(span.end - span.start) / stepsPerMicrosecond;
            event('X', thread, span.start, fmt::format(R"("dur":{:.3f},{})", length, fields));
        }
    }

    void event(char type, std::size_t thread, std::int64_t step, std::string_view fields)
    {
        fmt::format_to(std::back_inserter(m_text), ",\n{{\"ph\":\"{}\",\"pid\":1,\"tid\":{},\"ts\":{:.3f},{}}}", type,
                       thread + 1, static_cast<double>(step) / stepsPerMicrosecond, fields);
    }

    const Profile* m_profile;
    std::size_t m_gpuThread;
    std::vector<std::int64_t> m_busyUntil;
    std::vector<std::string> m_siteFields;
    std::string m_text;
};

} // namespace

std::string chromeTrace(const Profile& profile)
{
    TraceWriter writer(profile);
    for (const auto& [kind, index] : iterationsInOrder(profile)) {
        writer.addIteration(kind, index);
    }
    for (const Hitch& hitch : profile.hitches) {
        writer.addHitch(hitch);
    }
    return writer.finish();
}

} // namespace steading::profile
