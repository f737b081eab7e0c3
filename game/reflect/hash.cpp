#include "game/reflect/hash.h"

#include <fmt/format.h>
#include <xxhash.h>

namespace steading::reflect {
namespace {

std::uint64_t mixCount(std::uint64_t count, std::uint64_t seed)
{
    return XXH3_64bits_withSeed(&count, sizeof count, seed);
}

std::uint64_t hashElements(Value sequence, std::uint64_t seed)
{
    const std::size_t count = sequence.count();
    const Type& element = *sequence.type->element;
    seed = mixCount(count, seed);
    if (count > 0 && element.flat) {
        return XXH3_64bits_withSeed(sequence.element(0).address, count * element.size, seed);
    }
    for (std::size_t index = 0; index < count; ++index) {
        seed = hash(sequence.element(index), seed);
    }
    return seed;
}

} // namespace

std::uint64_t hash(Value value, std::uint64_t seed)
{
    const Type& type = *value.type;
    if (type.flat) {
        return XXH3_64bits_withSeed(value.address, type.size, seed);
    }
    if (type.isSequence()) {
        return hashElements(value, seed);
    }
    if (type.shape == Shape::Variant) {
        return hash(value.alternative(), mixCount(value.count(), seed));
    }
    for (const Field& field : type.fields) {
        seed = hash(value.field(field), seed);
    }
    return seed;
}

std::vector<std::uint64_t> hashFields(Value value)
{
    std::vector<std::uint64_t> hashes;
    hashes.reserve(value.type->fields.size());
    for (const Field& field : value.type->fields) {
        hashes.push_back(hash(value.field(field)));
    }
    return hashes;
}

std::string hashText(std::uint64_t hash)
{
    return fmt::format("{:016x}", hash);
}

} // namespace steading::reflect
