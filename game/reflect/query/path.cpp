#include "game/reflect/query/path.h"

#include "game/base/text.h"
#include "game/reflect/pool_view.h"
#include "game/reflect/query/row_parts.h"
#include "game/reflect/query/words.h"
#include "game/reflect/views.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::reflect {
namespace {

/// Follows a path through a value, or with no address through its type alone.
class Walk {
public:
    Walk(Value from, std::string_view path, const Vocabulary& vocabulary)
        : m_at(from), m_path(path), m_vocabulary(vocabulary)
    {
    }

    Result<Value> run()
    {
        while (m_done < m_path.size()) {
            const std::size_t start = m_done + (m_done > 0 && m_path[m_done] == '.' ? 1 : 0);
            const std::size_t end = std::min(m_path.find_first_of(".[", start + 1), m_path.size());
            const std::string_view step = m_path.substr(start, end - start);
            if (auto entered = unwrap(); !entered)
                return entered.error();
            if (takePart(start))
                continue;
            if (auto taken = step.starts_with('[') ? takeIndex(step) : takeField(step); !taken)
                return taken.error();
            passTo(end);
        }
        return m_at;
    }

    /// The part of the path that leads to a default, in place of something that a sparse table does not hold.
    std::string_view absentPart() const { return m_path.substr(0, m_absentUpTo); }

private:
    bool hasValue() const { return m_at.address != nullptr; }
    std::string_view here() const { return m_done == 0 ? m_at.type->name : m_path.substr(0, m_done); }
    Value field(const Field& member) const { return hasValue() ? m_at.field(member) : Value{member.type}; }

    /// Steps through an optional or an id to what it holds or refers to.
    Result<void> unwrap()
    {
        if (m_at.type->shape == Shape::Optional) {
            if (hasValue() && m_at.count() == 0)
                return Error{"%1 is empty", here()};
            m_at = hasValue() ? m_at.element(0) : Value{m_at.type->element};
        }
        const Field* table = m_vocabulary.poolOf(*m_at.type);
        if (table == nullptr)
            return {};
        if (!hasValue()) {
            m_at = {table->type->fields.front().type->element};
            return {};
        }
        const PoolView pool{m_vocabulary.root.field(*table)};
        const AnyId id{static_cast<std::uint32_t>(m_at.integer())};
        if (!pool.contains(id))
            return Error{"%1 refers to nothing", here()};
        m_at = pool.rows().element(id.index());
        return {};
    }

    void passTo(std::size_t end)
    {
        m_done = end;
        if (m_absent && m_absentUpTo == 0)
            m_absentUpTo = end;
    }

    void enter(FoundValue entry)
    {
        m_at = entry.value;
        m_absent = m_absent || !entry.present;
    }

    /// A part's name may span several steps, as in "memories.worship".
    bool takePart(std::size_t start)
    {
        const std::string_view rest = m_path.substr(start);
        for (const RowPart& part : partsOf(m_at, m_vocabulary)) {
            std::size_t end = rest.find_first_of(".[");
            for (auto dots = std::ranges::count(part.name, '.'); dots > 0 && end < rest.size(); --dots)
                end = rest.find_first_of(".[", end + 1);
            if (sameWord(rest.substr(0, end), part.name)) {
                enter(part.found);
                passTo(start + std::min(end, rest.size()));
                return true;
            }
        }
        return false;
    }

    /// `job.feature` is the job's target if that is a feature, and otherwise none.
    bool takeView(std::string_view name)
    {
        for (const Field& member : m_at.type->fields) {
            for (const IdView& view : member.type->views) {
                if (sameWord(view.name, name)) {
                    enter(hasValue() ? idAs(m_at.field(member), view) : FoundValue{{view.type}});
                    return true;
                }
            }
        }
        return false;
    }

    Result<void> takeKey(std::string_view name, const std::vector<std::string>& keys)
    {
        const auto found = std::ranges::find_if(keys, [&](const std::string& key) { return sameWord(key, name); });
        if (found == keys.end())
            return Error{withSuggestion(Message{"%1 has no '%2'", here(), name}, suggestion(name, keys))};
        enter(valueOfKind(m_at, static_cast<std::size_t>(found - keys.begin())));
        return {};
    }

    Result<void> takeField(std::string_view name)
    {
        if (const auto* keys = m_vocabulary.keysOf(*m_at.type); keys != nullptr && m_at.type->isSequence())
            return takeKey(name, *keys);
        if (takeView(name))
            return {};
        const std::vector<Field>& fields = m_at.type->fields;
        const auto found = std::ranges::find_if(fields, [&](const Field& one) { return sameWord(one.name, name); });
        if (found == fields.end())
            return Error{withSuggestion(Message{"%1 has no field '%2'", here(), name},
                                        suggestion(name, fieldNamesOf(*m_at.type, m_vocabulary)))};
        if (m_at.type->shape != Shape::Variant || !hasValue()) {
            m_at = field(*found);
            return {};
        }
        if (m_at.alternative().type != found->type)
            return Error{"%1 is not a %2", here(), found->name};
        m_at = m_at.alternative();
        return {};
    }

    std::optional<std::int64_t> parseIndex(std::string_view step) const
    {
        if (!step.ends_with(']'))
            return std::nullopt;
        step = step.substr(1, step.size() - 2);
        const std::size_t comma = step.find(',');
        if (m_at.type->role != TypeRole::Grid || comma == std::string_view::npos)
            return parseInteger(step);
        const auto x = parseInteger(step.substr(0, comma));
        const auto y = parseInteger(step.substr(comma + 1));
        if (!x || !y || !hasValue())
            return x && y ? x : std::nullopt;
        const std::int64_t width = m_at.field(0).integer();
        const bool inside = *x >= 0 && *x < width && *y >= 0 && *y < m_at.field(1).integer();
        return inside ? *y * width + *x : -1;
    }

    Result<void> takeIndex(std::string_view step)
    {
        const TypeRole role = m_at.type->role;
        Value list = m_at;
        if (role == TypeRole::Pool || role == TypeRole::Grid)
            list = field(role == TypeRole::Pool ? m_at.type->fields.front() : m_at.type->fields.back());
        if (!list.type->isSequence())
            return Error{"%1 is not a list, so '%2' cannot follow it", here(), step};
        const auto number = parseIndex(step);
        if (!number)
            return Error{"'%1' is not an index", step};
        const auto index = static_cast<std::size_t>(*number);
        if (role == TypeRole::SparseByKind) {
            enter(valueOfKind(m_at, index));
            return {};
        }
        if (hasValue() && (index >= list.count() || (role == TypeRole::Pool && !PoolView{m_at}.inUse(index))))
            return Error{"there is no %1", joinPath(here(), step)};
        m_at = hasValue() ? list.element(index) : Value{list.type->element};
        return {};
    }

    Value m_at;
    std::string_view m_path;
    std::size_t m_done = 0;
    bool m_absent = false;
    std::size_t m_absentUpTo = 0;
    Vocabulary m_vocabulary;
};

} // namespace

Result<Value> find(Value from, std::string_view path, const Vocabulary& vocabulary)
{
    return Walk(from, path, vocabulary).run();
}

Result<Target> findTarget(Target from, std::string_view path, const Vocabulary& vocabulary)
{
    // Ids must lead into `from` too, which is what makes the result safe to write to.
    Walk walk(from.value(), path, {from.value(), vocabulary.kinds});
    const auto found = walk.run();
    if (!found)
        return found.error();
    if (!walk.absentPart().empty())
        return Error{"there is no %1", walk.absentPart()};
    return Target{found->type, const_cast<void*>(found->address)};
}

Result<const Type*> typeAt(const Type& from, std::string_view path, const Vocabulary& vocabulary)
{
    const auto found = find({&from}, path, vocabulary);
    if (!found)
        return found.error();
    return found->type;
}

std::string joinPath(std::string_view path, std::string_view step)
{
    return fmt::format("{}{}{}", path, path.empty() || step.starts_with('[') ? "" : ".", step);
}

std::string indexStep(std::size_t index)
{
    return fmt::format("[{}]", index);
}

std::string elementStep(Value container, std::size_t index, const Vocabulary& vocabulary)
{
    if (container.type->role == TypeRole::Grid && container.field(0).integer() > 0) {
        const auto width = static_cast<std::size_t>(container.field(0).integer());
        return fmt::format("[{},{}]", index % width, index / width);
    }
    const auto* keys = vocabulary.keysOf(*container.type);
    return keys != nullptr && index < keys->size() ? (*keys)[index] : indexStep(index);
}

Value elementsOf(Value container)
{
    return container.type->role == TypeRole::Grid ? container.field(2) : container;
}

} // namespace steading::reflect
