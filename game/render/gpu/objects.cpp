#include "game/render/gpu/objects.h"

#include <bit>

namespace steading::render {

GLuint createObject(ObjectKind kind)
{
    GLuint name = 0;
    switch (kind) {
    case ObjectKind::Buffer:
        glGenBuffers(1, &name);
        break;
    case ObjectKind::Texture:
        glGenTextures(1, &name);
        break;
    case ObjectKind::VertexArray:
        glGenVertexArrays(1, &name);
        break;
    case ObjectKind::Framebuffer:
        glGenFramebuffers(1, &name);
        break;
    case ObjectKind::Renderbuffer:
        glGenRenderbuffers(1, &name);
        break;
    case ObjectKind::Query:
        glGenQueries(1, &name);
        break;
    case ObjectKind::Program:
        name = glCreateProgram();
        break;
    }
    return name;
}

void deleteObject(ObjectKind kind, GLuint name)
{
    switch (kind) {
    case ObjectKind::Buffer:
        return glDeleteBuffers(1, &name);
    case ObjectKind::Texture:
        return glDeleteTextures(1, &name);
    case ObjectKind::VertexArray:
        return glDeleteVertexArrays(1, &name);
    case ObjectKind::Framebuffer:
        return glDeleteFramebuffers(1, &name);
    case ObjectKind::Renderbuffer:
        return glDeleteRenderbuffers(1, &name);
    case ObjectKind::Query:
        return glDeleteQueries(1, &name);
    case ObjectKind::Program:
        return glDeleteProgram(name);
    }
}

// Buffers are written through the copy target, whose binding is no part of a vertex array.

void Buffer::fillBytes(std::span<const std::byte> bytes, UploadCounter& uploads, GLenum usage)
{
    m_bytes = std::ssize(bytes);
    uploads.bytes += m_bytes;
    glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    glBufferData(GL_COPY_WRITE_BUFFER, m_bytes, bytes.data(), usage);
}

void Buffer::allocate(std::size_t bytes)
{
    m_bytes = static_cast<std::int64_t>(bytes);
    glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    glBufferData(GL_COPY_WRITE_BUFFER, m_bytes, nullptr, GL_DYNAMIC_DRAW);
}

void Buffer::write(std::size_t offset, std::span<const std::byte> bytes, UploadCounter& uploads)
{
    uploads.bytes += std::ssize(bytes);
    glBindBuffer(GL_COPY_WRITE_BUFFER, name());
    glBufferSubData(GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), std::ssize(bytes), bytes.data());
}

const void* bufferOffset(std::size_t bytes)
{
    return std::bit_cast<const void*>(bytes);
}

void layOut(const VertexArray& array, const Buffer& buffer, std::size_t stride, std::span<const Attribute> attributes,
            GLuint first)
{
    glBindVertexArray(array.name());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
    const auto step = static_cast<GLsizei>(stride);
    GLuint location = first;
    for (const auto& [components, type, format, offset] : attributes) {
        glEnableVertexAttribArray(location);
        if (format == AttributeFormat::Integer)
            glVertexAttribIPointer(location, components, type, step, bufferOffset(offset));
        else
            glVertexAttribPointer(location, components, type, format == AttributeFormat::Normalised, step,
                                  bufferOffset(offset));
        ++location;
    }
}

void bindTexture(TextureUnit unit, GLuint texture, GLenum target)
{
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture);
}

void sampleSmoothly()
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

} // namespace steading::render
