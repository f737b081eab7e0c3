#include "game/scene/models/model_reader.h"

#include "game/scene/models/restyle.h"
#include "game/scene/models/statement.h"

#include <fmt/format.h>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

namespace steading::scene {
namespace {

constexpr int deepestKit = 8;
/// The triangles that a style may add to a model.
constexpr int adornmentBudget = 250;
constexpr std::size_t mostParts = 4000;
/// Over all models. It also stops kits that multiply one another and make no part.
constexpr std::size_t mostWork = 1'000'000;
constexpr glm::vec3 east(1, 0, 0);
constexpr glm::vec3 up(0, 1, 0);
constexpr glm::vec3 front(0, 0, 1);
const glm::mat4 unmoved(1);

/// A `model`, a `kit` or a `style`: its first line, and the lines up to the next one.
struct Block {
    const Statement* head = nullptr;
    std::vector<const Statement*> body;
};

/// A style adds the second kit wherever the first is used, with the same arguments.
using Adornments = std::multimap<const Block*, const Block*>;

/// What a line passes down to the parts that it makes.
struct Context {
    glm::mat4 placement{1};
    unsigned allowedLevels = 0b111;
    std::optional<int> stage;
    Motion motion = Motion::Still;
    int depth = 0;
    const Adornments* adornments = nullptr;
};

/// The options that any shape or kit can be given.
struct Options {
    glm::mat4 own{1};                       ///< turns and scales it about its own foot
    std::vector<glm::mat4> copies{unmoved}; ///< each moves it in the space of the model or kit round it
    std::optional<unsigned> levels;
    std::optional<int> stage;
    std::optional<Motion> motion;
};

Colour readColour(WordReader& words)
{
    const std::string_view digits = words.keyword();
    std::uint32_t rgb = 0;
    if (digits.size() != 6 || std::from_chars(digits.begin(), digits.end(), rgb, 16).ptr != digits.end())
        words.fail(fmt::format("'{}' is not six hexadecimal digits", digits));
    return Colour::of(rgb);
}

unsigned readLevels(WordReader& words)
{
    unsigned levels = 0;
    for (const char digit : words.keyword()) {
        if (digit < '0' || digit >= static_cast<char>('0' + detailLevels))
            words.fail("levels of detail are written as digits from 0 to 2, such as 01");
        levels |= 1U << static_cast<unsigned>(digit - '0');
    }
    return levels;
}

SoundSource readSound(WordReader& words)
{
    words.keyword();
    SoundSource source{words.choice<Sound>("sound"), words.number()};
    if (source.gain <= 0 || source.gain > 1)
        words.fail("a sound's gain is above 0, and at most 1");
    source.timing = words.choice<SoundTiming>("timing");
    if (source.timing != SoundTiming::Monthly)
        source.interval = static_cast<float>(words.count(1, 3600));
    return source;
}

/// Replaces each copy by `count` of them, each moved by `step` from the last.
void multiply(WordReader& words, Options& options, int count, const glm::mat4& step)
{
    const std::size_t each = options.copies.size();
    if (each * static_cast<std::size_t>(count) > mostParts)
        words.fail("too many copies");
    for (std::size_t i = 0; i < each * static_cast<std::size_t>(count - 1); ++i)
        options.copies.push_back(step * options.copies[i]);
}

bool readOption(std::string_view option, WordReader& words, Options& options)
{
    if (option == "turn" || option == "pitch" || option == "roll") {
        const glm::vec3 axis = option == "turn" ? up : (option == "pitch" ? east : front);
        options.own = glm::rotate(unmoved, glm::radians(words.number()), axis) * options.own;
    } else if (option == "scale") {
        options.own = glm::scale(unmoved, glm::vec3(words.number())) * options.own;
    } else if (option == "repeat") {
        const int count = words.count(1, 64);
        multiply(words, options, count, glm::translate(unmoved, words.vector()));
    } else if (option == "ring" || option == "wheel") {
        const int count = words.count(1, 64);
        const float angle = glm::two_pi<float>() / static_cast<float>(count);
        multiply(words, options, count, glm::rotate(unmoved, angle, option == "ring" ? up : front));
    } else if (option == "mirror") {
        const std::string_view axis = words.keyword();
        if (axis != "x" && axis != "z")
            words.fail("a mirror is in x or z");
        multiply(words, options, 2, glm::scale(unmoved, glm::vec3(1) - 2.0F * (axis == "x" ? east : front)));
    } else if (option == "at") {
        options.levels = readLevels(words);
    } else if (option == "stage") {
        options.stage = words.count(0, lastStage);
    } else if (option == "moves") {
        options.motion = words.choice<Motion>("motion");
    } else {
        return false;
    }
    return true;
}

/// Lays a shape's own y axis from one point to another.
void span(WordReader& words, Part& part, glm::vec3 from, glm::vec3 to)
{
    const float length = glm::distance(from, to);
    if (length <= 0)
        words.fail("its two ends are the same point");
    const glm::vec3 along = (to - from) / length;
    const glm::vec3 side = glm::normalize(std::abs(along.z) > 0.99F ? glm::cross(up, along) : glm::cross(along, front));
    part.placement =
        glm::mat4(glm::vec4(side, 0), glm::vec4(along, 0), glm::vec4(glm::cross(side, along), 0), glm::vec4(from, 1));
    const float thickness = words.number();
    part.size = {thickness, length, thickness};
}

void readMeasures(WordReader& words, Part& part)
{
    const glm::vec3 foot = words.vector();
    part.placement = glm::translate(unmoved, foot);
    if (part.shape == Shape::Beam) {
        span(words, part, foot, words.vector());
    } else if (part.shape == Shape::Strap) {
        span(words, part, foot, {words.number(), words.number(), foot.z});
    } else if (part.shape == Shape::Cone || part.shape == Shape::Cylinder || part.shape == Shape::Panel) {
        const float width = words.number();
        part.size = {width, words.number(), width};
    } else {
        part.size = words.vector();
    }
    part.taper = {part.shape == Shape::Cone ? 0 : 1, part.shape == Shape::Cone || part.shape == Shape::Gable ? 0 : 1};
}

class Reader {
public:
    explicit Reader(const std::vector<Statement>& statements)
    {
        Block* open = nullptr;
        for (const Statement& statement : statements) {
            WordReader words(statement, m_none);
            const std::string_view verb = words.keyword();
            if (verb == "colour") {
                defineColour(words);
            } else if (verb == "look") {
                m_looks.push_back(&statement);
            } else if (verb == "style") {
                open = &m_styles.emplace_back(Block{&statement, {}});
            } else if (verb == "kit" || verb == "model") {
                const std::string_view name = words.keyword();
                const auto [block, fresh] =
                    (verb == "kit" ? m_kits : m_models).try_emplace(name, Block{&statement, {}});
                if (!fresh)
                    words.fail(fmt::format("'{}' is defined twice", name));
                open = &block->second;
            } else if (open == nullptr || open->head->file != statement.file) {
                words.fail(fmt::format("'{}' must follow a 'model' or 'kit' line", verb));
            } else {
                open->body.push_back(&statement);
            }
        }
    }

    [[nodiscard]] Designs designs()
    {
        Designs all;
        for (const auto& [name, block] : m_models)
            all.models.push_back(designOf(block));
        for (const Block& style : m_styles)
            addStyle(style, all.models);
        for (const Statement* look : m_looks)
            all.looks.push_back(readLook(*look));
        return all;
    }

private:
    [[nodiscard]] Repaint readRepaint(const Statement& statement) const
    {
        WordReader words(statement, m_none);
        if (const std::string_view verb = words.keyword(); verb != "repaint")
            words.unknown("line of a style", verb);
        Repaint repaint{.to = named(words, "colour", m_palette)};
        if (statement.words.size() > 2 && statement.words[2] == "thick") {
            words.keyword();
            repaint.thickness = words.number();
        }
        while (!words.done())
            repaint.from.push_back(named(words, "colour", m_palette).colour);
        return repaint;
    }

    void readAdornment(const Statement& statement, Adornments& adornments) const
    {
        WordReader words(statement, m_none);
        words.keyword();
        const Block& extra = named(words, "kit", m_kits);
        do
            adornments.emplace(&named(words, "kit", m_kits), &extra);
        while (!words.done());
    }

    Design designOf(const Block& model, const Adornments* adornments = nullptr)
    {
        Design design;
        readHead(*model.head, design);
        expand(model, m_none, {.adornments = adornments}, design);
        return design;
    }

    void addStyle(const Block& style, std::vector<Design>& designs)
    {
        std::vector<Repaint> repaints;
        Adornments adornments;
        for (const Statement* statement : style.body) {
            if (statement->words.front() == "add")
                readAdornment(*statement, adornments);
            else
                repaints.push_back(readRepaint(*statement));
        }
        WordReader words(*style.head, m_none);
        words.keyword();
        const std::string_view name = words.keyword();
        while (!words.done()) {
            const std::string_view model = named(words, "model", m_models).head->words[1];
            countWork(words, m_models.size());
            for (const auto& [variant, block] : m_models) {
                if (!isVariantOf(variant, model))
                    continue;
                Design design = designOf(block, &adornments);
                design.model.budget += adornments.empty() ? 0 : adornmentBudget;
                countWork(words, design.parts.size() * repaints.size());
                designs.push_back(restyled(std::move(design), name, repaints));
            }
        }
    }

    [[nodiscard]] LookDesign readLook(const Statement& statement) const
    {
        WordReader words(statement, m_none);
        words.keyword();
        LookDesign look{std::string(words.keyword())};
        const std::string_view model = named(words, "model", m_models).head->words[1];
        look.model = static_cast<std::size_t>(std::distance(m_models.begin(), m_models.find(model)));
        look.tint = words.done() ? Colour{} : readColour(words);
        return look;
    }

    void defineColour(WordReader& words)
    {
        const std::string_view name = words.keyword();
        Paint& paint = m_palette[name] = {readColour(words)};
        while (!words.done()) {
            if (const std::string_view option = words.keyword(); option == "as")
                paint.material = words.choice<Material>("material");
            else if (option == "stage")
                paint.stage = words.count(0, lastStage);
            else
                words.unknown("option", option);
        }
    }

    void readHead(const Statement& head, Design& design) const
    {
        Model& model = design.model;
        WordReader words(head, m_none);
        words.keyword();
        model.name = words.keyword();
        while (!words.done()) {
            if (const std::string_view option = words.keyword(); option == "budget")
                model.budget = words.count(1, 100'000);
            else if (option == "detail")
                model.detail = std::max(0.01F, words.number());
            else if (option == "shadow")
                model.shadow = words.choice<Shadow>("kind of shadow");
            else if (option == "pivot")
                model.pivot = words.vector();
            else if (option == "rises")
                design.rises = glm::vec2{words.number(), words.number()};
            else if (option == "footprint")
                model.footprint = {words.number(), words.number()};
            else
                words.unknown("option", option);
        }
    }

    template <class Value>
    static const Value& named(WordReader& words, std::string_view what, const std::map<std::string_view, Value>& known)
    {
        const std::string_view name = words.name();
        if (const auto found = known.find(name); found != known.end())
            return found->second;
        std::vector<std::string> names;
        names.reserve(known.size());
        for (const auto& entry : known)
            names.emplace_back(entry.first);
        words.unknown(what, name, names);
    }

    void expand(const Block& block, const Arguments& arguments, const Context& context, Design& design)
    {
        unsigned levels = 0b111;
        for (const Statement* statement : block.body) {
            WordReader words(*statement, arguments);
            const std::string_view verb = statement->words.front();
            if (verb == "levels") {
                words.keyword();
                levels = readLevels(words);
            } else if (verb == "emit") {
                words.keyword();
                const auto emission = words.choice<Emission>("emission");
                const glm::vec3 place = context.placement * glm::vec4(words.vector(), 1);
                design.model.emitters.push_back({place, words.number(), emission});
            } else if (verb == "sound") {
                design.model.sounds.push_back(readSound(words));
            } else if (verb == "use") {
                use(words, context, levels, design);
            } else {
                addShape(words, context, levels, design);
            }
            if (!words.done())
                words.unknown("word", words.keyword());
            if (design.parts.size() + design.model.emitters.size() + design.model.sounds.size() > mostParts)
                words.fail(fmt::format("'{}' has more than {} parts", design.model.name, mostParts));
        }
    }

    void use(WordReader& words, const Context& context, unsigned levels, Design& design)
    {
        words.keyword();
        const Block& kit = named(words, "kit", m_kits);
        if (context.depth == deepestKit)
            words.fail("kits nest too deeply: does one use itself?");
        const glm::mat4 foot = glm::translate(unmoved, words.vector());
        Arguments arguments;
        for (const std::string_view parameter : std::span(kit.head->words).subspan(2))
            words.bind(parameter, arguments);
        Options options;
        while (!words.done()) {
            if (const std::string_view option = words.keyword(); !readOption(option, words, options))
                words.unknown("option", option);
        }
        countWork(words, options.copies.size() * (1 + kit.body.size()));
        for (const glm::mat4& copy : options.copies) {
            const Context inner{context.placement * copy * foot * options.own,
                                context.allowedLevels & options.levels.value_or(levels),
                                options.stage ? options.stage : context.stage,
                                options.motion.value_or(context.motion),
                                context.depth + 1,
                                context.adornments};
            expand(kit, arguments, inner, design);
            adorn(kit, arguments, inner, design);
        }
    }

    void adorn(const Block& kit, const Arguments& arguments, Context context, Design& design)
    {
        const Adornments* adornments = std::exchange(context.adornments, nullptr);
        if (adornments == nullptr)
            return;
        for (auto [extra, end] = adornments->equal_range(&kit); extra != end; ++extra) {
            countWork(WordReader(*kit.head, m_none), 1 + extra->second->body.size());
            expand(*extra->second, arguments, context, design);
        }
    }

    void addShape(WordReader& words, const Context& context, unsigned levels, Design& design)
    {
        Part part;
        part.shape = words.choice<Shape>("shape");
        readMeasures(words, part);
        part.paint = named(words, "colour", m_palette);
        Options options;
        while (!words.done()) {
            if (const std::string_view option = words.keyword(); !readOption(option, words, options))
                readShapeOption(option, words, part);
        }
        part.levels = context.allowedLevels & options.levels.value_or(levels);
        part.motion = options.motion.value_or(context.motion);
        part.paint.stage = options.stage.value_or(context.stage.value_or(part.paint.stage));
        const glm::mat4 placement = part.placement * options.own;
        countWork(words, options.copies.size());
        for (const glm::mat4& copy : options.copies) {
            part.placement = context.placement * copy * placement;
            design.parts.push_back(part);
        }
    }

    void countWork(const WordReader& words, std::size_t amount)
    {
        m_work += amount;
        if (m_work > mostWork)
            words.fail(fmt::format("the models come to more than the limit of {} lines and copies", mostWork));
    }

    void readShapeOption(std::string_view option, WordReader& words, Part& part) const
    {
        if (option == "taper")
            part.taper = {words.number(), words.number()};
        else if (option == "sides" || option == "courses")
            part.sides = words.count(1, 32);
        else if (option == "tiles")
            part.tiles = words.count(1, 32);
        else if (option == "thick")
            part.thickness = words.number();
        else if (option == "rough")
            part.roughness = words.number();
        else if (option == "vary")
            part.variety = words.number();
        else if (option == "ends")
            part.ends = named(words, "colour", m_palette);
        else if (option == "both")
            part.twoSided = true;
        else
            words.unknown("option", option);
    }

    Arguments m_none;
    std::size_t m_work = 0;
    std::map<std::string_view, Paint> m_palette;
    std::map<std::string_view, Block> m_kits;
    std::map<std::string_view, Block> m_models;
    std::vector<Block> m_styles;
    std::vector<const Statement*> m_looks;
};

} // namespace

Result<Designs> readModels(const std::vector<ArtFile>& files)
{
    try {
        const std::vector<Statement> statements = statementsOf(files);
        return Reader(statements).designs();
    } catch (const ModelMistake& mistake) {
        return diagnostic(mistake.what());
    }
}

} // namespace steading::scene
