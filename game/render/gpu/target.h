// A framebuffer that a pass draws into.
#pragma once

#include "game/render/gpu/objects.h"

namespace steading::render {

class Target {
public:
    enum class Holds {
        Depth,   ///< a texture that compares, for shadows
        Colour,  ///< a texture
        Picture, ///< colour, with depth and stencil; the colour is a texture unless it is multisampled
    };

    explicit Target(Holds holds) : m_holds(holds) {}

    /// Binds it and sets the viewport, making its storage anew if the size has changed.
    void begin(int width, int height, int samples = 0);

    [[nodiscard]] GLuint framebuffer() const { return m_framebuffer.name(); }
    [[nodiscard]] GLuint texture() const { return m_texture.name(); }
    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] int height() const { return m_height; }
    [[nodiscard]] std::int64_t bytes() const;

private:
    void attachTexture();
    void attach(const Object<ObjectKind::Renderbuffer>& buffer, GLenum format, GLenum attachment) const;

    Holds m_holds;
    int m_width = 0;
    int m_height = 0;
    int m_samples = 0;
    Object<ObjectKind::Framebuffer> m_framebuffer;
    Texture m_texture;
    Object<ObjectKind::Renderbuffer> m_colour;
    Object<ObjectKind::Renderbuffer> m_depth;
};

} // namespace steading::render
