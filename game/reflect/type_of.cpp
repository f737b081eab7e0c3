#include "game/reflect/type_of.h"

namespace steading::reflect::detail {

std::string_view nameInSignature(std::string_view signature)
{
    constexpr std::string_view opening = "T = ";
    signature.remove_prefix(signature.find(opening) + opening.size());
    signature = signature.substr(0, signature.find_first_of("<];"));
    const std::size_t scope = signature.rfind(':');
    return scope == std::string_view::npos ? signature : signature.substr(scope + 1);
}

} // namespace steading::reflect::detail
