// What libFuzzer calls. STEADING_FUZZ names the reader, and its seeds are written to the folder STEADING_FUZZ_SEEDS.
#include "tests/fuzz/readers.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <fstream>

namespace steading::fuzz {

std::span<const Reader* const> allReaders()
{
    static constexpr std::array all{&saveReader,  &scriptReader,  &rulesReader,
                                    &modelReader, &profileReader, &gridReader};
    return all;
}

namespace {

const Reader& chosenReader()
{
    const char* name = std::getenv("STEADING_FUZZ");
    const auto found = std::ranges::find(allReaders(), std::string_view(name != nullptr ? name : ""), &Reader::name);
    if (found == allReaders().end()) {
        fmt::print(stderr, "STEADING_FUZZ must be save, script, rules, model, profile or grid\n");
        std::_Exit(2);
    }
    return **found;
}

} // namespace
} // namespace steading::fuzz

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    const std::vector<std::string> seeds = steading::fuzz::chosenReader().seeds();
    if (const char* folder = std::getenv("STEADING_FUZZ_SEEDS"))
        for (std::size_t index = 0; index < seeds.size(); ++index)
            std::ofstream(fmt::format("{}/seed-{}", folder, index), std::ios::binary) << seeds[index];
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    static const steading::fuzz::Reader& reader = steading::fuzz::chosenReader();
    reader.read({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
