#include "game/reflect/query/path.h"

#include "game/reflect/query/compiled_path.h"

#include <fmt/format.h>

namespace steading::reflect {

Result<Value> find(Value from, std::string_view path, const Vocabulary& vocabulary)
{
    const auto compiled = CompiledPath::compile(*from.type, path, vocabulary);
    return compiled ? compiled->find(from, vocabulary.root) : compiled.error();
}

Result<Target> findTarget(Target from, std::string_view path, const Vocabulary& vocabulary)
{
    // Ids must lead into `from` too, which is what makes the result safe to write to.
    const auto compiled = CompiledPath::compile(*from.type, path, {from.value(), vocabulary.kinds});
    const auto found =
        compiled ? compiled->find(from.value(), from.value(), CompiledPath::Defaults::Refuse) : compiled.error();
    if (!found)
        return found.error();
    return Target{found->type, const_cast<void*>(found->address)};
}

Result<const Type*> typeAt(const Type& from, std::string_view path, const Vocabulary& vocabulary)
{
    const auto compiled = CompiledPath::compile(from, path, vocabulary);
    if (!compiled)
        return compiled.error();
    return &compiled->type();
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
