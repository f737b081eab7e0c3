#include "game/render/gpu/pass_timer.h"

#include "game/profile/recorder.h"

namespace steading::render {
namespace {

double millisecondsSince(std::chrono::steady_clock::time_point moment)
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - moment).count();
}

/// Waiting for the answer would stall the frame that is being drawn.
std::optional<double> answerIfReady(GLuint query)
{
    GLuint ready = GL_FALSE;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT_AVAILABLE, &ready);
    if (ready == GL_FALSE)
        return std::nullopt;
    GLuint64 nanoseconds = 0;
    glGetQueryObjectui64v(query, GL_QUERY_RESULT, &nanoseconds);
    return static_cast<double>(nanoseconds) / 1e6;
}

} // namespace

void PassTimer::beginFrame()
{
    ++m_frame;
    m_profiledFrame = profile::currentFrame();
}

void PassTimer::settle() const
{
    if (m_device == Device::Software)
        glFinish();
}

void PassTimer::start(scene::Pass pass, profile::Site& site)
{
    m_began = std::chrono::steady_clock::now();
    m_awaited.push_back({.pass = pass, .site = &site, .frame = m_frame, .profiledFrame = m_profiledFrame});
    if (m_device == Device::Hardware)
        glBeginQuery(GL_TIME_ELAPSED, m_awaited.back().query.name());
}

double PassTimer::stop()
{
    const double onCpu = millisecondsSince(m_began);
    if (m_device == Device::Software) {
        glFinish();
        m_awaited.back().milliseconds = millisecondsSince(m_began) - onCpu;
    } else {
        glEndQuery(GL_TIME_ELAPSED);
    }
    return onCpu;
}

std::vector<scene::GpuTime> PassTimer::takeGpuTimes()
{
    std::vector<scene::GpuTime> times;
    for (; !m_awaited.empty(); m_awaited.pop_front()) {
        const TimedPass& oldest = m_awaited.front();
        const std::optional<double> took =
            oldest.milliseconds ? oldest.milliseconds : answerIfReady(oldest.query.name());
        if (!took)
            break;
        times.push_back({oldest.pass, m_frame - oldest.frame, *took});
        profile::addGpuTime(*oldest.site, oldest.profiledFrame, static_cast<std::int64_t>(*took * 1e6));
    }
    return times;
}

} // namespace steading::render
