// Values as text and back: ids as the paths of their rows, kinds and enums as keys.
#pragma once

#include "game/base/result.h"
#include "game/reflect/type.h"

#include <optional>
#include <string>
#include <vector>

namespace steading::reflect {

/// The keys of one table of the rules.
struct KindKeys {
    const void* tag = nullptr;
    std::vector<std::string> keys;
};

/// What gives ids and kinds their meaning. Without it they read as numbers.
struct Vocabulary {
    Value root; ///< The struct among whose fields are the pools.
    const std::vector<KindKeys>* kinds = nullptr;

    /// The field of the root that an id refers to, if any.
    const Field* poolOf(const Type& id) const;
    /// For a kind, or values by kind.
    const std::vector<std::string>* keysOf(const Type& kind) const;
};

/// A scalar or a text in full, and anything larger in brief.
Message briefOf(Value value, const Vocabulary& vocabulary = {});

/// The same in English, as scripts read and write it.
std::string textOf(Value value, const Vocabulary& vocabulary = {});

/// An id has no number, because the order of ids means nothing.
std::optional<double> numberOf(Value value);

/// The path of the live row that an id refers to, or nothing.
std::string linkOf(Value value, const Vocabulary& vocabulary);

/// Every word that a flag, an enum or a kind can be set to.
std::vector<std::string> choicesOf(const Type& type, const Vocabulary& vocabulary);

/// Sets a scalar, a tagged id or a text from what textOf would give. A failure changes nothing.
Result<void> assign(Target target, std::string_view text, const Vocabulary& vocabulary = {});

} // namespace steading::reflect
