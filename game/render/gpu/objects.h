// OpenGL objects that delete themselves, and know how much memory they hold.
#pragma once

#include <epoxy/gl.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace steading::render {

enum class ObjectKind { Buffer, Texture, VertexArray, Framebuffer, Renderbuffer, Query, Program };

GLuint createObject(ObjectKind kind);
void deleteObject(ObjectKind kind, GLuint name);

/// Made on first use, so an unused one costs nothing.
template <ObjectKind Kind>
class Object {
public:
    Object() = default;
    Object(Object&& other) noexcept : m_name(std::exchange(other.m_name, 0)) {}
    Object& operator=(Object&& other) noexcept
    {
        std::swap(m_name, other.m_name);
        return *this;
    }
    ~Object()
    {
        if (m_name != 0)
            deleteObject(Kind, m_name);
    }

    [[nodiscard]] GLuint name() const
    {
        if (m_name == 0)
            m_name = createObject(Kind);
        return m_name;
    }

private:
    mutable GLuint m_name = 0;
};

using Texture = Object<ObjectKind::Texture>;
using VertexArray = Object<ObjectKind::VertexArray>;

/// Every byte sent to the GPU is counted here.
struct UploadCounter {
    std::int64_t bytes = 0;
};

class Buffer {
public:
    [[nodiscard]] GLuint name() const { return m_object.name(); }
    [[nodiscard]] std::int64_t bytes() const { return m_bytes; }

    /// Gives it new storage, so that draws still using the old are not waited for.
    template <class Items>
    void fill(const Items& items, UploadCounter& uploads, GLenum usage = GL_STATIC_DRAW)
    {
        fillBytes(std::as_bytes(std::span(items)), uploads, usage);
    }
    void allocate(std::size_t bytes);
    void write(std::size_t offset, std::span<const std::byte> bytes, UploadCounter& uploads);

private:
    void fillBytes(std::span<const std::byte> bytes, UploadCounter& uploads, GLenum usage);

    Object<ObjectKind::Buffer> m_object;
    std::int64_t m_bytes = 0;
};

/// OpenGL takes offsets into buffers as pointers.
const void* bufferOffset(std::size_t bytes);

enum class AttributeFormat { Float, Normalised, Integer };

struct Attribute {
    GLint components = 0;
    GLenum type = 0;
    AttributeFormat format = AttributeFormat::Float;
    std::size_t offset = 0;
};

/// Binds the array, and gives the buffer's attributes the locations from `first` up.
void layOut(const VertexArray& array, const Buffer& buffer, std::size_t stride, std::span<const Attribute> attributes,
            GLuint first = 0);

/// Each sampler of the shaders has its own texture unit.
enum class TextureUnit { Instances, ShadowMap, Paint, Grain, Reflection, WaterTable, TintPlaces, Tints };
void bindTexture(TextureUnit unit, GLuint texture, GLenum target = GL_TEXTURE_2D);

/// For the bound texture: linear filtering without mipmaps, clamped at the edges.
void sampleSmoothly();

} // namespace steading::render
