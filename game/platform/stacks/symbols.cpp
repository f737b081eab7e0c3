#include "game/platform/stacks/symbols.h"

#include <backtrace.h>
#include <boost/core/demangle.hpp>
#include <dlfcn.h>

#include <algorithm>
#include <filesystem>

namespace steading {
namespace {

/// Code without tables is usual, and is told by its empty names.
void ignoreMissingTables(void* /*data*/, const char* /*message*/, int /*error*/) {}

backtrace_state* symbolTables()
{
    // The library has no way to free them.
    static backtrace_state* const tables = backtrace_create_state(nullptr, 1, ignoreMissingTables, nullptr);
    return tables;
}

std::string demangled(const char* name)
{
    if (name == nullptr)
        return {};
    // A short plain name, such as "f", would be read as the code of a type.
    return std::string_view(name).starts_with("_Z") ? boost::core::demangle(name) : name;
}

int addPlace(void* places, std::uintptr_t /*address*/, const char* file, int line, const char* function)
{
    static_cast<std::vector<CodePlace>*>(places)->push_back(
        {demangled(function), file != nullptr ? file : "", line, true});
    return 0;
}

void takeSymbol(void* place, std::uintptr_t /*address*/, const char* symbol, std::uintptr_t /*start*/,
                std::uintptr_t /*size*/)
{
    if (symbol != nullptr)
        static_cast<CodePlace*>(place)->function = demangled(symbol);
}

} // namespace

std::vector<CodePlace> placesAt(CodeAddress address)
{
    std::vector<CodePlace> places;
    backtrace_pcinfo(symbolTables(), address, addPlace, ignoreMissingTables, &places);
    if (places.empty())
        places.emplace_back();
    std::ranges::reverse(places);
    places.front().inlined = false;
    // A line table gives a function that is private to its file without its class. The symbol has both.
    backtrace_syminfo(symbolTables(), address, takeSymbol, ignoreMissingTables, &places.front());
    return places;
}

std::string moduleAt(CodeAddress address)
{
    Dl_info found{};
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    if (::dladdr(reinterpret_cast<const void*>(address), &found) == 0 || found.dli_fname == nullptr)
        return {};
    return std::filesystem::path(found.dli_fname).filename().string();
}

} // namespace steading
