// Work beside the game, such as playing a range again, on a thread of low priority. It owns copies of all that it
// needs, has no profile sink unless it makes one, and should look at its stop token every tick.
#pragma once

#include "game/base/result.h"

#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace steading::analysis {

/// One work at a time is wanted. The destructor cancels and waits.
class SideRun {
public:
    using BackgroundWork = std::function<void(const std::stop_token&)>;
    using OnFailure = std::function<void(const Error&)>;

    /// A work that this thread starts while it lives, and that throws, tells it so, on the work's thread. One that was
    /// started outside any scope tells the standard error stream.
    class FailureScope {
    public:
        explicit FailureScope(OnFailure onFailure);
        ~FailureScope();
        FailureScope(const FailureScope&) = delete;
        FailureScope& operator=(const FailureScope&) = delete;

    private:
        OnFailure m_outer;
    };

    /// Cancels the work before it.
    void start(BackgroundWork work);

    /// Does not wait, since a thread of low priority may be slow to notice.
    void cancel();

    bool running() const;

private:
    struct Thread {
        std::future<void> done;
        std::jthread thread;
    };

    std::vector<Thread> m_threads; ///< All but the last have been cancelled.
};

} // namespace steading::analysis
