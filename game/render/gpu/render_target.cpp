#include "game/render/gpu/render_target.h"

#include <algorithm>

namespace steading::render {

bool isComplete(GLuint framebuffer)
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool RenderTarget::resize(int width, int height, int samples)
{
    if (m_complete && width == m_width && height == m_height && samples == m_samples)
        return true;
    // Storage that the driver refuses leaves the old in place, which would pass for complete at the wrong size.
    *this = RenderTarget(m_contents);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
    m_width = width;
    m_height = height;
    m_samples = samples;
    if (samples > 0)
        attach(m_colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    else
        attachTexture();
    if (m_contents == Contents::Picture)
        attach(m_depth, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    m_complete = isComplete(framebuffer());
    return m_complete;
}

void RenderTarget::begin()
{
    m_blank = false;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
    glViewport(0, 0, m_width, m_height);
}

std::int64_t RenderTarget::bytes() const
{
    const int each = m_contents == Contents::Depth ? 2 : (m_contents == Contents::Picture ? 8 : 4);
    return std::int64_t{m_width} * m_height * std::max(m_samples, 1) * each;
}

void RenderTarget::attachTexture()
{
    bindTexture(TextureUnit::Paint, texture()); // a unit that is bound afresh for every use
    sampleSmoothly();
    if (m_contents == Contents::Depth) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, m_width, m_height, 0, GL_DEPTH_COMPONENT,
                     GL_UNSIGNED_SHORT, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture(), 0);
    } else if (m_contents == Contents::DepthAndStencil) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH24_STENCIL8, m_width, m_height, 0, GL_DEPTH_STENCIL,
                     GL_UNSIGNED_INT_24_8, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, texture(), 0);
    } else {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, m_width, m_height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture(), 0);
    }
    if (!hasColour()) {
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    bindTexture(TextureUnit::Paint, 0);
}

void RenderTarget::attach(const Object<ObjectKind::Renderbuffer>& buffer, GLenum format, GLenum attachment) const
{
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, m_samples, format, m_width, m_height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
}

} // namespace steading::render
