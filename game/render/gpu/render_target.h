// A framebuffer that a pass draws into.
#pragma once

#include "game/render/gpu/objects.h"

namespace steading::render {

/// Whether the driver can draw into it. It is left bound.
[[nodiscard]] bool isComplete(GLuint framebuffer);

class RenderTarget {
public:
    enum class Contents {
        Depth,           ///< a texture that compares, for shadows
        DepthAndStencil, ///< a texture
        Colour,          ///< a texture
        Picture,         ///< colour, with depth and stencil; the colour is a texture unless it is multisampled
    };

    explicit RenderTarget(Contents contents) : m_contents(contents) {}

    /// Makes its storage anew if the size has changed, and may leave it bound. False if the driver could not.
    [[nodiscard]] bool resize(int width, int height, int samples = 0);
    /// Binds it and sets the viewport.
    void begin();
    /// It has been cleared, and stays so until the next begin().
    void markBlank() { m_blank = true; }
    [[nodiscard]] bool isBlank() const { return m_blank; }

    [[nodiscard]] GLuint framebuffer() const { return m_framebuffer.name(); }
    [[nodiscard]] GLuint texture() const { return m_texture.name(); }
    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] Contents contents() const { return m_contents; }
    [[nodiscard]] bool hasColour() const { return m_contents == Contents::Colour || m_contents == Contents::Picture; }
    [[nodiscard]] bool multisampled() const { return m_samples > 0; }
    [[nodiscard]] std::int64_t bytes() const;

private:
    void attachTexture();
    void attach(const Object<ObjectKind::Renderbuffer>& buffer, GLenum format, GLenum attachment) const;

    Contents m_contents;
    int m_width = 0;
    int m_height = 0;
    int m_samples = 0;
    bool m_complete = false;
    bool m_blank = false;
    Object<ObjectKind::Framebuffer> m_framebuffer;
    Texture m_texture;
    Object<ObjectKind::Renderbuffer> m_colour;
    Object<ObjectKind::Renderbuffer> m_depth;
};

} // namespace steading::render
