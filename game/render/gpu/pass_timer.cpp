#include "game/render/gpu/pass_timer.h"

namespace steading::render {
namespace {

double millisecondsSince(std::chrono::steady_clock::time_point moment)
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - moment).count();
}

} // namespace

void PassTimer::start(Device device)
{
    m_began = std::chrono::steady_clock::now();
    if (device == Device::Software)
        return;
    const GLuint query = m_queries[m_started % m_queries.size()].name();
    GLuint ready = GL_FALSE;
    if (m_started++ >= m_queries.size())
        glGetQueryObjectuiv(query, GL_QUERY_RESULT_AVAILABLE, &ready);
    if (ready == GL_TRUE) {
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(query, GL_QUERY_RESULT, &nanoseconds);
        m_gpuMs = static_cast<double>(nanoseconds) / 1e6;
    }
    glBeginQuery(GL_TIME_ELAPSED, query);
}

void PassTimer::stop(Device device, scene::PassStats& stats)
{
    stats.cpuMs = millisecondsSince(m_began);
    if (device == Device::Software) {
        glFinish();
        m_gpuMs = millisecondsSince(m_began) - stats.cpuMs;
    } else {
        glEndQuery(GL_TIME_ELAPSED);
    }
    stats.gpuMs = m_gpuMs;
}

} // namespace steading::render
