#include "tests/game/render/odd_drivers.h"

#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace steading::render {
namespace {

auto timerFunctions()
{
    return std::tie(epoxy_glGetString, epoxy_glBeginQuery, epoxy_glEndQuery, epoxy_glGetQueryObjectuiv,
                    epoxy_glGetQueryObjectui64v);
}

struct FakeTimers {
    std::tuple<PFNGLGETSTRINGPROC, PFNGLBEGINQUERYPROC, PFNGLENDQUERYPROC, PFNGLGETQUERYOBJECTUIVPROC,
               PFNGLGETQUERYOBJECTUI64VPROC>
        real;
    unsigned lag = 0;
    unsigned begun = 0;
    std::map<GLuint, unsigned> numberOf;
} fakeTimers;

PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC realStorage = nullptr;
int roomForSamples = 0;

// These two ask EGL for the driver's own function. libepoxy's would, on its first call, take their place for good.

const GLubyte* getStringOfAGpu(GLenum name)
{
    if (name == GL_RENDERER)
        return reinterpret_cast<const GLubyte*>("A made-up GPU");
    return reinterpret_cast<PFNGLGETSTRINGPROC>(eglGetProcAddress("glGetString"))(name);
}

void storeIfThereIsRoom(GLenum target, GLsizei samples, GLenum format, GLsizei width, GLsizei height)
{
    const auto store = reinterpret_cast<PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC>(
        eglGetProcAddress("glRenderbufferStorageMultisample"));
    if (width * height * std::max(samples, 1) <= roomForSamples)
        store(target, samples, format, width, height);
}

} // namespace

LaggingGpu::LaggingGpu(unsigned lag)
{
    fakeTimers = {.real = timerFunctions(), .lag = lag};
    epoxy_glGetString = getStringOfAGpu;
    epoxy_glBeginQuery = [](GLenum, GLuint query) { fakeTimers.numberOf[query] = ++fakeTimers.begun; };
    epoxy_glEndQuery = [](GLenum) {};
    epoxy_glGetQueryObjectuiv = [](GLuint query, GLenum, GLuint* ready) {
        *ready = fakeTimers.numberOf.at(query) + fakeTimers.lag <= fakeTimers.begun ? GL_TRUE : GL_FALSE;
    };
    epoxy_glGetQueryObjectui64v = [](GLuint query, GLenum, GLuint64* nanoseconds) {
        *nanoseconds = fakeTimers.numberOf.at(query) * GLuint64{1'000'000};
    };
}

LaggingGpu::~LaggingGpu()
{
    timerFunctions() = fakeTimers.real;
}

void LaggingGpu::catchUp()
{
    fakeTimers.lag = 0;
}

SmallGpu::SmallGpu(int mostSamples)
{
    roomForSamples = mostSamples;
    realStorage = epoxy_glRenderbufferStorageMultisample;
    epoxy_glRenderbufferStorageMultisample = storeIfThereIsRoom;
}

SmallGpu::~SmallGpu()
{
    epoxy_glRenderbufferStorageMultisample = realStorage;
}

} // namespace steading::render
