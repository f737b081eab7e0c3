#include "game/stacks/allocation_sampler.h"

#include "game/profile/allocations.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <map>
#include <mutex>
#include <new>
#include <random>
#include <span>
#include <thread>
#include <unordered_map>
#include <utility>

namespace steading::stacks {

struct AllocationSampler::Samples {
    struct Sums {
        std::int64_t samples = 0;
        std::int64_t samplesHeld = 0;
        AllocationFigures figures;
    };
    struct Held {
        Sums* sums = nullptr;
        double bytes = 0;
    };

    std::map<std::vector<CodeAddress>, Sums> byStack;
    std::unordered_map<std::uintptr_t, Held> held;
};

namespace {

using AllocationSamples = AllocationSampler::Samples;

/// The hooks can outlast a sampler, so they reach it through this.
struct HookState {
    std::mutex mutex;
    AllocationSamples* samples = nullptr;
    std::atomic<std::size_t> meanBytes = 0;
    /// How many held samples have each hash of their address, so that nearly every `delete` does without the lock.
    std::array<std::atomic<std::uint32_t>, 65'521> heldByHash{};

    std::atomic<std::uint32_t>& heldLike(std::uintptr_t memory) { return heldByHash[memory % heldByHash.size()]; }
};

struct ThreadSampling {
    std::size_t meanBytes = 0; ///< for which `bytesToGo` was drawn
    double bytesToGo = 0;
    int unsampledScopes = 0;
    bool locked = false; ///< the sampler's own containers are allocating or freeing
};

HookState& hookState()
{
    static constinit HookState state;
    return state;
}

ThreadSampling& threadSampling()
{
    static constinit thread_local ThreadSampling sampling;
    return sampling;
}

class SamplesLock {
public:
    SamplesLock() : m_lock(hookState().mutex) { threadSampling().locked = true; }
    ~SamplesLock() { threadSampling().locked = false; }
    SamplesLock(const SamplesLock&) = delete;
    SamplesLock& operator=(const SamplesLock&) = delete;

private:
    std::scoped_lock<std::mutex> m_lock;
};

double bytesToNextSample(std::size_t meanBytes)
{
    static thread_local std::minstd_rand random(std::hash<std::thread::id>()(std::this_thread::get_id()));
    return std::exponential_distribution<>()(random) * static_cast<double>(meanBytes);
}

/// The sampler's own calls are left out.
std::span<const CodeAddress> stackFrom(CodeAddress returnAddress, std::span<CodeAddress> room)
{
    const std::span<const CodeAddress> stack = room.first(captureStack(room));
    const auto caller = std::ranges::find(stack, returnAddress - 1);
    return caller == stack.end() ? stack : std::span(caller, stack.end());
}

void keepSample(std::uintptr_t memory, double count, double bytes, std::span<const CodeAddress> stack)
{
    const SamplesLock lock;
    AllocationSamples* samples = hookState().samples;
    if (samples == nullptr)
        return;
    try {
        AllocationSamples::Sums& sums = samples->byStack[{stack.begin(), stack.end()}];
        const bool isNew = samples->held.try_emplace(memory, AllocationSamples::Held{&sums, bytes}).second;
        ++sums.samples;
        sums.samplesHeld += isNew ? 1 : 0;
        sums.figures += {count, bytes, isNew ? bytes : 0};
        hookState().heldLike(memory) += isNew ? 1 : 0;
    } catch (const std::bad_alloc&) {
        return; // The program has its memory, and only the sample is lost.
    }
}

void onAllocated(std::uintptr_t memory, std::size_t size, CodeAddress returnAddress)
{
    ThreadSampling& thread = threadSampling();
    if (thread.locked || thread.unsampledScopes > 0)
        return;
    const std::size_t meanBytes = hookState().meanBytes.load(std::memory_order_relaxed);
    if (std::exchange(thread.meanBytes, meanBytes) != meanBytes)
        thread.bytesToGo = bytesToNextSample(meanBytes);
    const auto bytes = static_cast<double>(std::max<std::size_t>(size, 1));
    thread.bytesToGo -= bytes;
    if (thread.bytesToGo > 0)
        return;
    const AllocationSampler::Unsampled unsampled;
    thread.bytesToGo = bytesToNextSample(meanBytes);
    const double chance = meanBytes == 0 ? 1 : -std::expm1(-bytes / static_cast<double>(meanBytes));
    std::array<CodeAddress, deepestStack> room{};
    keepSample(memory, 1 / chance, static_cast<double>(size) / chance, stackFrom(returnAddress, room));
}

void onFreeing(std::uintptr_t memory)
{
    HookState& state = hookState();
    if (threadSampling().locked || state.heldLike(memory).load(std::memory_order_relaxed) == 0)
        return;
    const SamplesLock lock;
    if (state.samples == nullptr)
        return;
    if (const auto freed = state.samples->held.extract(memory)) {
        AllocationSamples::Sums& sums = *freed.mapped().sums;
        // With the last goes whatever rounding has left.
        sums.figures.heldBytes = --sums.samplesHeld == 0 ? 0 : sums.figures.heldBytes - freed.mapped().bytes;
        --state.heldLike(memory);
    }
}

constexpr profile::AllocationHooks samplingHooks{onAllocated, onFreeing};

} // namespace

AllocationSampler::Unsampled::Unsampled()
{
    ++threadSampling().unsampledScopes;
}

AllocationSampler::Unsampled::~Unsampled()
{
    --threadSampling().unsampledScopes;
}

AllocationSampler::AllocationSampler() : m_samples(std::make_unique<Samples>()) {}

Result<std::unique_ptr<AllocationSampler>> AllocationSampler::start(std::size_t meanBytes)
{
    std::unique_ptr<AllocationSampler> sampler(new AllocationSampler);
    const SamplesLock lock;
    HookState& state = hookState();
    if (state.samples != nullptr)
        return Error{"Allocations are being sampled already"};
    state.samples = sampler->m_samples.get();
    state.meanBytes = meanBytes;
    profile::setAllocationHooks(&samplingHooks);
    return sampler;
}

AllocationSampler::~AllocationSampler()
{
    const SamplesLock lock;
    HookState& state = hookState();
    if (state.samples == m_samples.get()) {
        profile::setAllocationHooks(nullptr);
        state.samples = nullptr;
        for (std::atomic<std::uint32_t>& count : state.heldByHash)
            count = 0;
    }
}

std::vector<AllocatingStack> AllocationSampler::stacks() const
{
    const SamplesLock lock;
    std::vector<AllocatingStack> stacks;
    stacks.reserve(m_samples->byStack.size());
    for (const auto& [addresses, sums] : m_samples->byStack)
        stacks.push_back({addresses, sums.samples, sums.figures});
    return stacks;
}

} // namespace steading::stacks
