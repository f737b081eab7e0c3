#include "game/analysis/side_run.h"

#include "game/base/caught.h"
#include "game/platform/this_process.h"

#include <fmt/format.h>

#include <utility>

namespace steading::analysis {
namespace {

bool isReady(const std::future<void>& future)
{
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

SideRun::OnFailure& failureListener()
{
    thread_local SideRun::OnFailure listener = [](const Error& error) {
        fmt::print(stderr, "steading: {}\n", error.english());
    };
    return listener;
}

} // namespace

SideRun::FailureScope::FailureScope(OnFailure onFailure)
    : m_outer(std::exchange(failureListener(), std::move(onFailure)))
{
}

SideRun::FailureScope::~FailureScope()
{
    failureListener() = std::move(m_outer);
}

void SideRun::start(BackgroundWork work)
{
    cancel();
    std::promise<void> promise;
    std::future<void> done = promise.get_future();
    std::jthread thread([work = std::move(work), promise = std::move(promise),
                         onFailure = failureListener()](const std::stop_token& stop) mutable {
        lowerThreadPriority();
        const Result<> ran = caught([&]() -> Result<> {
            work(stop);
            return {};
        });
        if (!ran)
            onFailure(ran.error());
        promise.set_value();
    });
    m_threads.push_back({std::move(done), std::move(thread)});
}

void SideRun::cancel()
{
    std::erase_if(m_threads, [](const Thread& one) { return isReady(one.done); });
    for (Thread& one : m_threads)
        one.thread.request_stop();
}

bool SideRun::running() const
{
    return !m_threads.empty() && !m_threads.back().thread.get_stop_token().stop_requested() &&
           !isReady(m_threads.back().done);
}

} // namespace steading::analysis
