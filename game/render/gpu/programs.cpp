#include "game/render/gpu/programs.h"

#include "game/base/enum_keys.h"
#include "game/render/gpu/grain.h"
#include "game/scene/culling/pass_view.h"
#include "game/scene/models/model.h"
#include "game/scene/water_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace steading::render {
namespace {

using namespace scene;

std::string upperCase(std::string_view text)
{
    std::string upper(text);
    // Not std::toupper, which in a Turkish locale leaves i as it is.
    std::ranges::transform(upper, upper.begin(),
                           [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
    return upper;
}

template <DescribedEnum E>
std::string macrosOf(std::string_view prefix)
{
    std::string text;
    for (std::size_t i = 0; i < enumSize<E>; ++i)
        text += fmt::format("#define {}_{} {}u\n", prefix, upperCase(enumKeys<E>()[i]), i);
    return text;
}

std::string sharedNumbers(Quality quality)
{
    const QualityPlan plan = planOf(quality);
    return macrosOf<Material>("MATERIAL") + macrosOf<Motion>("MOTION") + macrosOf<ModelPose>("POSE") +
           macrosOf<Emission>("EMISSION") +
           fmt::format("#define FLAG_ACTIVE {}u\n#define FLAG_STOOPED {}u\n", flag::active, flag::stooped) +
           fmt::format("#define FLAG_CHARRED {}u\n#define FLAG_MARKED {}u\n", flag::charred, flag::marked) +
           fmt::format("#define FLAG_COMING {}u\n#define FLAG_PLANNED {}u\n", flag::coming, flag::planned) +
           fmt::format("#define QUALITY {}\n#define CASCADES {}\n", indexOf(quality), plan.cascades) +
           fmt::format("#define SHADOW_MAP_SIDE {}\n#define VERTEX_UNIT {}\n", plan.shadowMapSide, Vertex::unit) +
           fmt::format("#define SKIRT_DEPTH {}.0\n", GroundShape::skirtDepth) +
           fmt::format("#define SURROUND {}.0\n", Scene::surroundChunks * chunkSide) +
           fmt::format("#define CELLS_PER_WATER_SAMPLE {}.0\n", WaterTable::cellsPerSample) +
           fmt::format("#define GRAIN_CELLS {}.0\n#define GREATEST_RIPPLE {}\n", grainCells, greatestRipple) +
           fmt::format("#define PARTICLES_PER_EMITTER {}\n#define CASCADE_EDGE {}\n", particlesPerEmitter, cascadeEdge);
}

/// A file's text with its includes laid in. A `#line` keeps the compiler's line numbers true to each file.
Result<std::string> expanded(const std::vector<ArtFile>& files, std::string_view name, int depth = 0)
{
    const auto file = std::ranges::find(files, name, &ArtFile::name);
    if (file == files.end())
        return diagnostic(fmt::format("there is no shader file '{}'", name));
    if (depth > 4)
        return diagnostic(fmt::format("{} includes itself", name));
    constexpr std::string_view directive = "#include \"";
    std::string text = "#line 1\n";
    std::string_view rest = file->text;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (!line.starts_with(directive)) {
            text.append(line).push_back('\n');
            continue;
        }
        const std::string_view quoted = line.substr(directive.size());
        auto included = expanded(files, quoted.substr(0, quoted.find('"')), depth + 1);
        if (!included)
            return included;
        text += fmt::format("{}#line {}\n", *included, number + 1);
    }
    return text;
}

Result<> attachStage(GLuint program, GLenum stage, const std::string& source)
{
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader); // it lives for as long as the program does
    if (compiled == GL_FALSE)
        return diagnostic(log.data());
    return {};
}

struct ProgramSource {
    Program* program;
    std::string_view file;
    std::string macros;
};

std::vector<ProgramSource> sourcesOf(Programs& programs)
{
    std::vector<ProgramSource> sources{{&programs.water, "water.glsl", "#define PASS_SCENE\n"},
                                       {&programs.openSea, "water.glsl", "#define OPEN_SEA\n"},
                                       {&programs.sky, "sky.glsl", ""},
                                       {&programs.particles, "particles.glsl", ""},
                                       {&programs.weather, "particles.glsl", "#define WEATHER\n"},
                                       {&programs.silhouette, "silhouette.glsl", "#define JOINTED\n"},
                                       {&programs.blob, "silhouette.glsl", "#define BLOB\n"},
                                       {&programs.overlay, "overlay.glsl", ""},
                                       {&programs.inspect, "inspect.glsl", ""}};
    for (const Pass pass : allPasses) {
        SolidPrograms& solid = programs.solid[indexOf(pass)];
        const std::string macro = fmt::format("#define PASS_{}\n", upperCase(keyOf(pass)));
        sources.push_back({&solid.land, "land.glsl", macro});
        sources.push_back({&solid.rigid, "model.glsl", macro});
        sources.push_back({&solid.jointed, "model.glsl", macro + "#define JOINTED\n"});
        sources.push_back({&solid.merged, "model.glsl", macro + "#define MERGED\n"});
    }
    return sources;
}

} // namespace

Result<Program> Program::link(const std::string& vertexSource, const std::string& fragmentSource)
{
    Program program;
    const GLuint name = program.m_object.name();
    if (const auto attached = attachStage(name, GL_VERTEX_SHADER, vertexSource); !attached)
        return attached.error();
    if (const auto attached = attachStage(name, GL_FRAGMENT_SHADER, fragmentSource); !attached)
        return attached.error();
    glLinkProgram(name);
    GLint linked = GL_FALSE;
    glGetProgramiv(name, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(name, log.size(), nullptr, log.data());
        return diagnostic(log.data());
    }

    program.use();
    if (const GLuint block = glGetUniformBlockIndex(name, "Frame"); block != GL_INVALID_INDEX)
        glUniformBlockBinding(name, block, 0);
    GLint unit = 0; // in the order of TextureUnit
    for (const char* sampler :
         {"instances", "shadowMap", "paint", "grain", "reflection", "waterTable", "tintPlaces", "tints"})
        glUniform1i(glGetUniformLocation(name, sampler), unit++);
    program.m_origin = glGetUniformLocation(name, "origin");
    program.m_pivot = glGetUniformLocation(name, "pivot");
    program.m_colour = glGetUniformLocation(name, "colour");
    program.m_pixelOffset = glGetUniformLocation(name, "pixelOffset");
    program.m_relief = glGetUniformLocation(name, "relief");
    return program;
}

std::vector<const Program*> Programs::all()
{
    std::vector<const Program*> programs;
    for (const ProgramSource& source : sourcesOf(*this))
        programs.push_back(source.program);
    return programs;
}

Result<Programs> Programs::compile(const std::vector<ArtFile>& files, Quality quality)
{
    Programs programs;
    const std::string head = "#version 330 core\n" + sharedNumbers(quality);
    for (const ProgramSource& source : sourcesOf(programs)) {
        const auto body = expanded(files, source.file);
        if (!body)
            return body.error();
        auto program = Program::link(head + source.macros + "#define VERTEX\n#define VARYING out\n" + *body,
                                     head + source.macros + "#define FRAGMENT\n#define VARYING in\n" + *body);
        if (!program)
            return diagnostic(
                fmt::format("{}, or a file that it includes: {}", source.file, program.error().english()));
        *source.program = std::move(*program);
    }
    return programs;
}

} // namespace steading::render
