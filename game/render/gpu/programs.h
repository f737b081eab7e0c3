// Every shader program, compiled from resources/shaders for one quality.
//
// A file holds both stages, under `#ifdef VERTEX`, and may `#include` others. The numbers that it shares with C++ come
// to it as macros.
#pragma once

#include "game/base/result.h"
#include "game/render/gpu/objects.h"
#include "game/scene/art_files.h"
#include "game/scene/draw_settings.h"
#include "game/scene/frame_stats.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace steading::render {

constexpr int particlesPerEmitter = 12;

class Program {
public:
    static Result<Program> link(const std::string& vertexSource, const std::string& fragmentSource);

    void use() const { glUseProgram(m_object.name()); }

    // What a batch shares. The program must be in use, and ignores those that it lacks.
    void setOrigin(glm::vec3 origin) const { glUniform3f(m_origin, origin.x, origin.y, origin.z); }
    void setPivot(glm::vec3 pivot) const { glUniform3f(m_pivot, pivot.x, pivot.y, pivot.z); }
    void setColour(glm::vec4 colour) const { glUniform4f(m_colour, colour.r, colour.g, colour.b, colour.a); }
    void setPixelOffset(glm::vec2 pixels) const { glUniform2f(m_pixelOffset, pixels.x, pixels.y); }
    void setRelief(float relief) const { glUniform1f(m_relief, relief); }

private:
    Object<ObjectKind::Program> m_object;
    GLint m_origin = -1;
    GLint m_pivot = -1;
    GLint m_colour = -1;
    GLint m_pixelOffset = -1;
    GLint m_relief = -1;
};

/// The programs that are compiled once for each pass.
struct SolidPrograms {
    Program land;
    Program rigid;
    Program jointed;
    Program merged;
};

struct Programs {
    /// The error has the file's name and the compiler's words.
    static Result<Programs> compile(const std::vector<scene::ArtFile>& files, scene::Quality quality);

    [[nodiscard]] std::vector<const Program*> all();

    std::array<SolidPrograms, scene::allPasses.size()> solid;
    Program water;
    Program openSea;
    Program sky;
    Program particles;
    Program weather;
    Program silhouette;
    Program blob;
    Program overlay;
    Program inspect;
};

} // namespace steading::render
