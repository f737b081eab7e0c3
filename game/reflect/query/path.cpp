#include "game/reflect/query/path.h"

#include "game/base/text.h"
#include "game/reflect/pool_view.h"
#include "game/reflect/query/words.h"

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
            if (auto taken = step.starts_with('[') ? takeIndex(step) : takeField(step); !taken)
                return taken.error();
            m_done = end;
        }
        return m_at;
    }

private:
    bool hasValue() const { return m_at.address != nullptr; }
    std::string_view here() const { return m_done == 0 ? m_at.type->name : m_path.substr(0, m_done); }
    Value field(const Field& member) const { return hasValue() ? m_at.field(member) : Value{member.type}; }

    /// Steps through an optional or an id to what it holds or refers to.
    Result<void> unwrap()
    {
        if (m_at.type->shape == Shape::Optional) {
            if (hasValue() && m_at.count() == 0)
                return Error{fmt::format("{} is empty", here())};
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
            return Error{fmt::format("{} refers to nothing", here())};
        m_at = pool.rows().element(id.index());
        return {};
    }

    Result<void> takeKey(std::string_view name, const std::vector<std::string>& keys)
    {
        const auto found = std::ranges::find_if(keys, [&](const std::string& key) { return sameWord(key, name); });
        if (found == keys.end())
            return Error{fmt::format("{} has no '{}'{}", here(), name, suggestion(name, keys))};
        m_at = hasValue() ? m_at.element(static_cast<std::size_t>(found - keys.begin())) : Value{m_at.type->element};
        return {};
    }

    Result<void> takeField(std::string_view name)
    {
        if (const auto* keys = m_vocabulary.keysOf(*m_at.type); keys != nullptr && m_at.type->isSequence())
            return takeKey(name, *keys);
        const std::vector<Field>& fields = m_at.type->fields;
        const auto found = std::ranges::find_if(fields, [&](const Field& one) { return sameWord(one.name, name); });
        if (found == fields.end()) {
            std::vector<std::string> known;
            known.reserve(fields.size());
            for (const Field& one : fields)
                known.emplace_back(one.name);
            return Error{fmt::format("{} has no field '{}'{}", here(), name, suggestion(name, known))};
        }
        if (m_at.type->shape != Shape::Variant || !hasValue()) {
            m_at = field(*found);
            return {};
        }
        if (m_at.alternative().type != found->type)
            return Error{fmt::format("{} is not a {}", here(), found->name)};
        m_at = m_at.alternative();
        return {};
    }

    std::optional<std::int64_t> parseIndex(std::string_view step) const
    {
        if (!step.ends_with(']'))
            return std::nullopt;
        step = step.substr(1, step.size() - 2);
        const std::size_t comma = step.find(',');
        if (m_at.type->role != Role::Grid || comma == std::string_view::npos)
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
        const Role role = m_at.type->role;
        Value list = m_at;
        if (role == Role::Pool || role == Role::Grid)
            list = field(role == Role::Pool ? m_at.type->fields.front() : m_at.type->fields.back());
        if (!list.type->isSequence())
            return Error{fmt::format("{} is not a list, so '{}' cannot follow it", here(), step)};
        const auto number = parseIndex(step);
        if (!number)
            return Error{fmt::format("'{}' is not an index", step)};
        const auto index = static_cast<std::size_t>(*number);
        if (hasValue() && (index >= list.count() || (role == Role::Pool && !PoolView{m_at}.inUse(index))))
            return Error{fmt::format("there is no {}{}", here(), step)};
        m_at = hasValue() ? list.element(index) : Value{list.type->element};
        return {};
    }

    Value m_at;
    std::string_view m_path;
    std::size_t m_done = 0;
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
    const auto found = find(from.value(), path, {from.value(), vocabulary.kinds});
    if (!found)
        return found.error();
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
    if (container.type->role == Role::Grid && container.field(0).integer() > 0) {
        const auto width = static_cast<std::size_t>(container.field(0).integer());
        return fmt::format("[{},{}]", index % width, index / width);
    }
    const auto* keys = vocabulary.keysOf(*container.type);
    return keys != nullptr && index < keys->size() ? (*keys)[index] : indexStep(index);
}

Value elementsOf(Value container)
{
    return container.type->role == Role::Grid ? container.field(2) : container;
}

} // namespace steading::reflect
