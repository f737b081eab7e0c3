#include "game/reflect/query/compiled_path.h"

#include "game/base/text.h"
#include "game/reflect/pool_view.h"
#include "game/reflect/query/words.h"

#include <algorithm>

namespace steading::reflect {
namespace {

using Into = PathStep::Into;

std::optional<FoundValue> elementIn(Value list, std::int64_t index)
{
    const auto place = static_cast<std::size_t>(index);
    return place < list.count() ? std::optional(FoundValue{list.element(place)}) : std::nullopt;
}

std::optional<FoundValue> cellIn(Value grid, std::int64_t x, std::int64_t y)
{
    const std::int64_t width = grid.field(0).integer();
    const bool inside = x >= 0 && x < width && y >= 0 && y < grid.field(1).integer();
    return inside ? elementIn(grid.field(2), y * width + x) : std::nullopt;
}

std::optional<FoundValue> takeStep(const PathStep& step, Value at, Value root)
{
    const auto index = static_cast<std::size_t>(step.index);
    switch (step.into) {
    case Into::Field:
        return FoundValue{at.field(*step.field)};
    case Into::Alternative:
        return at.alternative().type == step.field->type ? std::optional(FoundValue{at.alternative()}) : std::nullopt;
    case Into::RowOfId: {
        const PoolView pool{root.field(*step.field)};
        const AnyId id{static_cast<std::uint32_t>(at.integer())};
        return pool.contains(id) ? elementIn(pool.rows(), id.index()) : std::nullopt;
    }
    case Into::Part:
        return partIn(at, step.part, root);
    case Into::View:
        return idAs(at.field(*step.field), *step.view);
    case Into::Kind:
        return valueOfKind(at, index);
    case Into::Row:
        return PoolView{at}.inUse(index) ? elementIn(PoolView{at}.rows(), step.index) : std::nullopt;
    case Into::Cell:
        return cellIn(at, step.index, step.y);
    case Into::Optional:
    case Into::Element:
        break;
    }
    return elementIn(step.field != nullptr ? at.field(*step.field) : at, step.index);
}

} // namespace

class CompiledPath::Compiler {
public:
    Compiler(const Type& from, std::string_view path, const Vocabulary& vocabulary)
        : m_at(&from), m_path(path), m_vocabulary(vocabulary)
    {
    }

    Result<CompiledPath> run()
    {
        while (m_done < m_path.size()) {
            const std::size_t start = m_done + (m_done > 0 && m_path[m_done] == '.' ? 1 : 0);
            m_end = std::min(m_path.find_first_of(".[", start + 1), m_path.size());
            const std::string_view step = m_path.substr(start, m_end - start);
            unwrap();
            if (!takePart(start))
                if (auto taken = step.starts_with('[') ? takeIndex(step) : takeField(step); !taken)
                    return taken.error();
            m_done = m_end;
        }
        m_compiled.m_text = m_path;
        m_compiled.m_type = m_at;
        return std::move(m_compiled);
    }

private:
    std::string_view here() const { return m_done == 0 ? m_at->name : m_path.substr(0, m_done); }

    Result<> add(PathStep step, const Type* reached)
    {
        step.textBefore = m_done;
        step.textAfter = m_end;
        m_compiled.m_steps.push_back(step);
        m_at = reached;
        return {};
    }

    /// Steps through an optional or an id to what it holds or refers to.
    void unwrap()
    {
        if (m_at->shape == Shape::Optional)
            std::ignore = add({Into::Optional}, m_at->element);
        if (const Field* pool = m_vocabulary.poolOf(*m_at))
            std::ignore = add({Into::RowOfId, pool}, pool->type->fields.front().type->element);
    }

    /// A part's name may span several steps, as in "memories.worship".
    bool takePart(std::size_t start)
    {
        const std::string_view rest = m_path.substr(start);
        for (const RowPart& part : partsOf({m_at}, m_vocabulary)) {
            std::size_t end = rest.find_first_of(".[");
            for (auto dots = std::ranges::count(part.name, '.'); dots > 0 && end < rest.size(); --dots)
                end = rest.find_first_of(".[", end + 1);
            if (sameWord(rest.substr(0, end), part.name)) {
                m_end = start + std::min(end, rest.size());
                std::ignore = add({.into = Into::Part, .part = part.place}, part.found.value.type);
                return true;
            }
        }
        return false;
    }

    Result<> takeKind(std::int64_t index)
    {
        const Into into = m_at->role == TypeRole::SparseByKind ? Into::Kind : Into::Element;
        return add({.into = into, .index = index}, valueOfKind({m_at}, 0).value.type);
    }

    Result<> takeKey(std::string_view name, const std::vector<std::string>& keys)
    {
        const auto found = std::ranges::find_if(keys, [&](const std::string& key) { return sameWord(key, name); });
        if (found == keys.end())
            return Error{withSuggestion(Message{"%1 has no '%2'", here(), name}, suggestion(name, keys))};
        return takeKind(found - keys.begin());
    }

    Result<> takeField(std::string_view name)
    {
        if (const auto* keys = m_vocabulary.keysOf(*m_at); keys != nullptr && m_at->isSequence())
            return takeKey(name, *keys);
        const std::vector<Field>& fields = m_at->fields;
        // `job.feature` is the job's target if that is a feature, and otherwise none.
        for (const Field& member : fields)
            for (const IdView& view : member.type->views)
                if (sameWord(view.name, name))
                    return add({Into::View, &member, &view}, view.type);
        const auto found = std::ranges::find_if(fields, [&](const Field& one) { return sameWord(one.name, name); });
        if (found == fields.end())
            return Error{withSuggestion(Message{"%1 has no field '%2'", here(), name},
                                        suggestion(name, fieldNamesOf(*m_at, m_vocabulary)))};
        return add({m_at->shape == Shape::Variant ? Into::Alternative : Into::Field, &*found}, found->type);
    }

    Result<> takeIndex(std::string_view step)
    {
        const TypeRole role = m_at->role;
        const Field* inner = role == TypeRole::Pool   ? &m_at->fields.front()
                             : role == TypeRole::Grid ? &m_at->fields.back()
                                                      : nullptr;
        const Type& list = inner != nullptr ? *inner->type : *m_at;
        if (!list.isSequence())
            return Error{"%1 is not a list, so '%2' cannot follow it", here(), step};
        const std::string_view digits = step.ends_with(']') ? step.substr(1, step.size() - 2) : "";
        const std::size_t comma = role == TypeRole::Grid ? digits.find(',') : std::string_view::npos;
        const bool isCell = comma != std::string_view::npos;
        const auto index = parseInteger(digits.substr(0, comma));
        const auto y = isCell ? parseInteger(digits.substr(comma + 1)) : 0;
        if (!index || !y)
            return Error{"'%1' is not an index", step};
        if (role == TypeRole::SparseByKind)
            return takeKind(*index);
        const Into into = isCell ? Into::Cell : role == TypeRole::Pool ? Into::Row : Into::Element;
        return add({.into = into, .field = inner, .index = *index, .y = *y}, list.element);
    }

    const Type* m_at;
    std::string_view m_path;
    const Vocabulary& m_vocabulary;
    std::size_t m_done = 0;
    std::size_t m_end = 0; ///< Of the step that is being read.
    CompiledPath m_compiled;
};

Result<CompiledPath> CompiledPath::compile(const Type& from, std::string_view path, const Vocabulary& vocabulary)
{
    return Compiler(from, path, vocabulary).run();
}

std::optional<Value> CompiledPath::follow(Value from, Value root) const
{
    for (const PathStep& step : m_steps) {
        // Nearly every step is this one, and a condition over a table takes it for every row.
        if (step.into == Into::Field) {
            from = {step.field->type, from.bytes() + step.field->offset};
            continue;
        }
        const std::optional<FoundValue> next = takeStep(step, from, root);
        if (!next)
            return std::nullopt;
        from = next->value;
    }
    return from;
}

Result<Value> CompiledPath::find(Value from, Value root, Defaults defaults) const
{
    for (const PathStep& step : m_steps) {
        const std::optional<FoundValue> next = takeStep(step, from, root);
        if (!next || (!next->present && defaults == Defaults::Refuse))
            return deadEnd(step, from);
        from = next->value;
    }
    return from;
}

Error CompiledPath::deadEnd(const PathStep& step, Value from) const
{
    const std::string_view text = m_text;
    const std::string_view here = step.textBefore == 0 ? from.type->name : text.substr(0, step.textBefore);
    switch (step.into) {
    case Into::Optional:
        return Error{"%1 is empty", here};
    case Into::RowOfId:
        return Error{"%1 refers to nothing", here};
    case Into::Alternative:
        return Error{"%1 is not a %2", here, step.field->name};
    default:
        return Error{"there is no %1", text.substr(0, step.textAfter)};
    }
}

} // namespace steading::reflect
