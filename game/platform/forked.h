// Work that may crash, done by a copy of this process. The copy has only the thread that made it, so the work must need
// no other, nor a lock that another may hold.
#pragma once

#include "game/base/result.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace steading {

/// Ctrl+C does not reach the copy, it leaves no core file, and it ends when this process does.
class Forked {
public:
    using Bytes = std::vector<std::uint8_t>;

    /// The error gives the cause alone.
    static Result<std::unique_ptr<Forked>> start(const std::function<Bytes()>& work);

    Forked(const Forked&) = delete;
    Forked& operator=(const Forked&) = delete;
    /// Kills it if it still runs.
    ~Forked();

    bool hasEnded();

    /// Kills it once it has used more than `seconds` of processor time while `progress` stayed the same. Call it often.
    /// True if it has been killed for that.
    bool killIfStuck(std::uint64_t progress, double seconds);

    /// Waits. What the work returned; or else the signal that ended it, or what it threw.
    Result<Bytes> finish();

private:
    Forked(int process, int answerFile) : m_process(process), m_answerFile(answerFile) {}
    bool collect(int options);

    int m_process;
    int m_answerFile;
    std::optional<int> m_status;
    std::uint64_t m_progress = 0;
    double m_progressSince = 0; ///< In its processor time.
    bool m_wasStuck = false;
};

/// Of all the copies that have ended, and of their own copies.
double processorSecondsOfForks();

/// Zeroed memory that later copies share with this process. Throws `std::bad_alloc`.
std::shared_ptr<void> memorySharedWithForks(std::size_t bytes);

/// A struct of atomics, through which the two can talk while the work goes on, and which outlasts a crash.
template <class T>
    requires std::is_trivially_destructible_v<T>
std::shared_ptr<T> sharedWithForks()
{
    const std::shared_ptr<void> memory = memorySharedWithForks(sizeof(T));
    return {memory, std::construct_at(static_cast<T*>(memory.get()))};
}

} // namespace steading
