// The readers of what artists and developers give the program: models, profiles and grid benchmarks.
#include "app/cli/paths/grid_benchmark.h"
#include "game/history/files/compression.h"
#include "game/path/router.h"
#include "game/platform/text_encoding.h"
#include "game/profile/again/rerun.h"
#include "game/profile/again/verdict.h"
#include "game/profile/analysis/comparison.h"
#include "game/profile/analysis/hitches.h"
#include "game/profile/formats/exports.h"
#include "game/profile/formats/log_text.h"
#include "game/profile/formats/profile_file.h"
#include "game/profile/stacks/call_tree.h"
#include "game/profile/stacks/function_costs.h"
#include "game/scene/models/mesher.h"
#include "game/scene/models/model_reader.h"
#include "tests/fuzz/memory_file.h"
#include "tests/fuzz/readers.h"
#include "tests/game/profile/made_up_profile.h"
#include "tests/game/profile/made_up_stacks.h"

#include <stdexcept>

namespace steading::fuzz {
namespace {

bool readModel(std::string_view bytes)
{
    const auto text = decodeText(bytes);
    const auto designs = text ? scene::readModels({{"input.model", *text}}) : text.error();
    if (!designs)
        return false;
    // Meshing a model of thousands of parts is slow and is no fault.
    for (const scene::Design& design : designs->models)
        if (design.parts.size() <= 24 && designs->models.size() <= 4)
            std::ignore = scene::meshed(design);
    return true;
}

std::vector<std::string> modelSeeds()
{
    const std::string head = "colour oak 8a6b45\ncolour slate 445566 stage 2\nmodel hut budget 900 footprint 3 3\n";
    return {head + "box 0 0 0 2 1 2 oak rough 0.1 vary 0.2 mirror x\nlook barn hut ff0000\n",
            head + "gable 0 1 0 2 1 2 slate courses 3 tiles 2 thick 0.1 ends oak\n",
            head + "cone 0 0 0 1 2 oak sides 5 ring 3 at 01\ncylinder 1 0 0 0.2 1 slate taper 0.5 0.5 pitch 9\n",
            head + "levels 0\nbeam 0 0 0 1 1 1 0.1 oak repeat 2 1 0 0\nstrap 0 0 0 1 1 0.1 oak\n",
            head + "panel 0 0 0 1 1 oak both wheel 4 scale 2 stage 1\nemit smoke 0 2 0 1\n",
            head + "use post 0 0 0 2 oak turn 90\nkit post tall paint\nbox 0 0 0 0.1 (tall+1)*2/3-1 0.1 paint\n"};
}

constexpr std::string_view profileSignature = "Steading profile 2\n";
constexpr std::string_view firstProfileSignature = "Steading profile 1\n";

/// The bytes are the plain contents, which are packed here so that they get past the checksum.
bool readProfile(std::string_view bytes)
{
    const auto packed = history::compress({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
    auto read = profile::decodeProfile(std::string(profileSignature) + std::string(packed.begin(), packed.end()));
    if (!read)
        read = profile::decodeProfile(std::string(firstProfileSignature) + std::string(packed.begin(), packed.end()));
    if (!read)
        return false;
    for (const profile::Explanation& explanation : read->explanations) {
        std::ignore = callTree(explanation.stacks, profile::TreeShape::BelowZones);
        std::ignore = likeliestCause(explanation.stacks);
        if (const auto hitch = hitchOf(*read, explanation.subject))
            std::ignore = judge(*hitch, explanation);
    }
    for (const profile::Hitch& hitch : read->hitches)
        std::ignore = rerunOf(*read, hitch.iteration);
    std::ignore = profile::chromeTrace(*read);
    std::ignore = profile::csvTable(*read);
    std::ignore = profile::weigh({profile::compare(*read, *read).updates});
    std::ignore =
        profile::summaryText(read->updates, profile::IterationKind::Update, {0, read->updates.iterations.size()});
    for (const profile::Hitch& hitch : read->hitches)
        std::ignore = profile::hitchText(hitch);
    profile::redetectHitches(*read);
    return true;
}

std::vector<std::string> profileSeeds()
{
    profile::Recording recording;
    profile::addUpdates(recording, 3);
    profile::addUpdates(recording, 1, {.walkingUs = 40'000, .steps = 90});
    recording.noteHash(2, 77);
    recording.setMemory("trees", 99);
    recording.keepExplanation({.subject = subjectOf(profile::profileOf(recording).updates.iterations.back()),
                               .runs = {{9, 8}},
                               .counts = {{"steps", 90}},
                               .stacks = profile::madeUpStacks({"5 tick/routes tick:2 routes:3 memcpy"})});
    const std::string file = profile::encodeProfile(profile::profileOf(recording)).substr(profileSignature.size());
    const auto plain = *history::decompress({reinterpret_cast<const std::uint8_t*>(file.data()), file.size()});
    return {std::string(plain.begin(), plain.end())};
}

/// A map, then a bar, then its scenario.
bool readGrid(std::string_view bytes)
{
    const std::size_t bar = std::min(bytes.find('|'), bytes.size());
    const MemoryFile map(bytes.substr(0, bar));
    const MemoryFile scenario(bytes.substr(std::min(bar + 1, bytes.size())));
    const auto benchmark = cli::readGridBenchmark(map.path(), scenario.path());
    if (!benchmark)
        return false;
    const path::Router router(benchmark->costs);
    std::vector<Cell> route;
    for (const cli::RouteQuery& query : benchmark->queries)
        if (router.findRoute(query.from, query.to, route) && (route.front() != query.from || route.back() != query.to))
            throw std::logic_error("a route does not join its ends");
    return true;
}

std::vector<std::string> gridSeeds()
{
    std::string wide = "type octile\nheight 20\nwidth 70\nmap\n";
    for (std::size_t row = 0; row < 20; ++row)
        wide += std::string(70, '.').replace(row * 3, 9, "@@@TT@@@@") + '\n';
    return {"type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n|version 1\n0 a.map 3 2 0 0 2 0 4\n",
            wide + "|version 1\n0\ta.map\t70\t20\t0\t19\t69\t0\t90.5\n1 a.map 70 20 60 1 2 9 80\n"};
}

} // namespace

const Reader modelReader{"model", readModel, modelSeeds};
const Reader profileReader{"profile", readProfile, profileSeeds};
const Reader gridReader{"grid", readGrid, gridSeeds};

} // namespace steading::fuzz
