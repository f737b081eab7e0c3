#include "game/stacks/stack_sampler.h"

#include "game/profile/recorder.h"

#include <algorithm>

namespace steading::stacks {

Result<std::unique_ptr<StackSampler>> StackSampler::create(std::size_t most, Keep keep)
{
    std::unique_ptr<StackSampler> sampler(new StackSampler(most, keep));
    auto timer = SamplingTimer::create([self = sampler.get()](auto addresses) { self->add(addresses); });
    if (!timer)
        return timer.error();
    sampler->m_timer = *std::move(timer);
    return sampler;
}

void StackSampler::start(std::chrono::nanoseconds interval)
{
    m_atStart.depth = static_cast<std::uint16_t>(captureStack(m_atStart.addresses));
    m_timer->start(interval);
}

void StackSampler::add(std::span<const CodeAddress> addresses)
{
    if (m_count == m_samples.size())
        return;
    StackSample& sample = m_samples[m_count];
    sample.zoneDepth = static_cast<std::uint16_t>(profile::copyOpenZones(sample.zones));
    const auto outer = std::span(m_atStart.addresses).first(m_atStart.depth);
    const auto own = std::mismatch(addresses.rbegin(), addresses.rend() - 1, outer.rbegin(), outer.rend()).first;
    addresses = {addresses.begin(), own.base()};
    sample.depth = static_cast<std::uint16_t>(addresses.size());
    std::ranges::copy(addresses, sample.addresses.begin());
    m_count += m_keep == Keep::All || sample.zoneDepth > 0 ? 1 : 0;
}

void nameSamples(std::span<const StackSample> samples, double microseconds, StackNamer& namer)
{
    for (const StackSample& sample : samples)
        namer.add(std::span(sample.addresses).first(sample.depth), microseconds / static_cast<double>(samples.size()),
                  1, std::span(sample.zones).first(sample.zoneDepth));
}

} // namespace steading::stacks
