#include "game/history/files/section_reader.h"
#include "game/history/files/sections.h"
#include "game/history/state_reader.h"
#include "game/migrations/file_migrations.h"
#include "game/profile/zone.h"
#include "game/reflect/hash.h"
#include "game/reflect/soundness.h"
#include "game/reflect/type_of.h"
#include "game/sim/behaviours/registry.h"
#include "game/world/edit/fit_to_rules.h"

#include <algorithm>

namespace steading::history {
namespace {

template <class Read>
auto catching(const Read& read) -> Result<decltype(read())>
{
    try {
        if constexpr (std::is_void_v<decltype(read())>) {
            read();
            return {};
        } else {
            return read();
        }
    } catch (const Unreadable& failure) {
        return Error{failure.cause};
    } catch (const std::bad_alloc&) {
        return Error{"there is not enough memory to read it"};
    }
}

template <class T>
Result<T> naming(const std::filesystem::path& path, Result<T> read)
{
    if (!read)
        return Error{"%1: %2", path.string(), read.error()};
    return read;
}

Container containerAt(const std::filesystem::path& path, std::size_t mostSections)
{
    auto container = readContainer(path, mostSections);
    if (!container)
        throw Unreadable{container.error()};
    return *std::move(container);
}

Error keyframesDoNotMatch()
{
    return Error{"its keyframes do not match its history"};
}

FileSummary readSummary(const SectionReader& reader)
{
    FileSummary summary;
    reader.decode(SectionKind::Summary, reflect::targetOf(summary), Message{"summary"});
    return summary;
}

std::shared_ptr<const Rules> readRules(const SectionReader& reader)
{
    StoredRules stored;
    reader.decode(SectionKind::Rules, reflect::targetOf(stored), Message{"rules"});
    require(checkGround(stored.ground), Message{"ground"});
    auto rules = parseRules(std::move(stored.sources));
    require(rules, Message{"rules"});
    rules->ground = std::move(stored.ground);
    return std::make_shared<const Rules>(std::move(*rules));
}

/// A save without history, and without a chronicle.
GameFile readTown(const SectionReader& reader)
{
    FileSummary summary = readSummary(reader);
    GameFile file{reader.header().kind, reader.header().build, std::move(summary.thumbnail), readRules(reader)};
    file.format = reader.header().format;
    reader.decode(SectionKind::State, stateTarget(file.state), Message{"state"});
    fitToRules(file.state, *file.rules);
    require(checkUntrusted(*file.rules, file.state), Message{"state"});
    file.record = recordFrom(file.state.tick, std::move(summary.terms));
    file.tree = BranchTree::of(branchAt(file.state.tick, {}));
    return file;
}

void readHistory(const SectionReader& reader, GameFile& file)
{
    Record record;
    BranchTree tree;
    reader.decode(SectionKind::Record, reflect::targetOf(record), Message{"history"});
    reader.decode(SectionKind::Branches, reflect::targetOf(tree), Message{"history"});
    // Ids in the log are of other ticks, so only its kinds can be checked.
    const StateReader words(*file.rules, file.state);
    require(reflect::checkSoundness(reflect::valueOf(tree), {{}, words.vocabulary().kinds}), Message{"history"});
    require(checkHistory(tree, record), Message{"history"});
    if (record.playhead.tick != file.state.tick)
        throw Unreadable{Message{"its state and its history are of different ticks"}};
    addPresentEpoch(record);
    file.record = std::move(record);
    file.tree = std::move(tree);
}

/// For each epoch; null where they are the town's present rules.
std::vector<std::shared_ptr<const Rules>> earlierRulesOf(const Record& record)
{
    std::vector<std::shared_ptr<const Rules>> all(record.epochs.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (record.epochs[index].rules.empty())
            continue;
        auto rules = parseRules(record.epochs[index].rules);
        require(rules, Message{"rules"});
        all[index] = std::make_shared<const Rules>(*std::move(rules));
    }
    return all;
}

/// Null for one that is damaged, or rests on one that is.
std::vector<std::shared_ptr<const PackedState>> readPacked(SectionReader& reader, const std::vector<IndexEntry>& index)
{
    const std::span<Section> sections = reader.afterIndex();
    std::vector<std::shared_ptr<const PackedState>> packed;
    for (const IndexEntry& entry : index) {
        if (packed.size() == sections.size() || entry.base >= packed.size() || entry.format > reader.header().format)
            throw Unreadable{keyframesDoNotMatch()};
        Section& section = sections[packed.size()];
        const auto base = entry.base ? packed[*entry.base] : nullptr;
        const bool whole = section.kind == SectionKind::Keyframe &&
                           (!entry.base || (base && base->chainLength() < PackedState::longestChain));
        packed.push_back(
            whole ? std::make_shared<const PackedState>(PackedState{std::move(section.packed), base, entry.format})
                  : nullptr);
    }
    return packed;
}

/// They stay packed until a seek needs them. False if some are missing.
bool readKeyframes(SectionReader& reader, GameFile& file)
{
    std::vector<IndexEntry> index;
    reader.decode(SectionKind::KeyframeIndex, reflect::targetOf(index), Message{"keyframes"});
    const auto packed = readPacked(reader, index);
    const auto earlierRules = earlierRulesOf(file.record);
    std::vector<Keyframe> keyframes;
    for (std::size_t place = 0; place < index.size(); ++place) {
        const IndexEntry& entry = index[place];
        if (entry.epoch > file.record.present())
            throw Unreadable{keyframesDoNotMatch()};
        const Retention retention = entry.epoch == file.record.present() ? entry.tenure : Retention::Fixed;
        if (packed[place] && !entry.onlyABase)
            keyframes.push_back({.place = entry.place,
                                 .epoch = entry.epoch,
                                 .retention = retention,
                                 .earlierRules = earlierRules[entry.epoch.value],
                                 .packed = packed[place]});
    }
    std::ranges::sort(keyframes, {}, &Keyframe::place);

    const Position first{file.record.first, 0};
    if (keyframes.empty() ? file.record.playhead != first : keyframes.front().place != Waypoint{first, 0})
        throw Unreadable{reader.damage().value_or(keyframesDoNotMatch())};
    // A seek falls back from any other that proves unusable, and rules that came later may not suit this one.
    if (!keyframes.empty() && !keyframes.front().earlierRules)
        require(keyframes.front().unpack(*file.rules), Message{"first keyframe"});
    if (!keyframes.empty())
        keyframes.front().retention = Retention::Fixed;
    file.keyframes = std::move(keyframes);
    return std::ranges::count(packed, nullptr) == 0;
}

void keepOnlyChronicle(GameFile& file)
{
    Chronicle chronicle = file.branch().chronicle;
    cutAfter(chronicle, file.record.playhead);
    file.record = recordFrom(file.state.tick, file.record.terms);
    file.tree = BranchTree::of(branchAt(file.state.tick, std::move(chronicle)));
}

void readAttachments(const SectionReader& reader, GameFile& file)
{
    std::string profile;
    reflect::Bytes report;
    if (reader.has(SectionKind::Profile))
        reader.decode(SectionKind::Profile, reflect::targetOf(profile), Message{"profile"});
    if (reader.has(SectionKind::Report))
        reader.decode(SectionKind::Report, reflect::targetOf(report), Message{"report"});
    file.profile = std::move(profile);
    file.report = std::move(report);
    if (reader.damage())
        throw Unreadable{*reader.damage()};
}

/// Reads all that lies beyond the town, and gives the greatest part that could not be used.
std::optional<LeftOut> readRest(SectionReader& reader, GameFile& file)
{
    using enum LeftOut::Part;
    if (const auto read = catching([&] { readHistory(reader, file); }); !read)
        return LeftOut{History, read.error()};
    const auto allKeyframes = catching([&] { return readKeyframes(reader, file); });
    if (!allKeyframes) {
        keepOnlyChronicle(file);
        return LeftOut{Past, allKeyframes.error()};
    }
    const auto attached = catching([&] { readAttachments(reader, file); });
    if (!*allKeyframes)
        return LeftOut{Keyframes, attached ? keyframesDoNotMatch() : attached.error()};
    return attached ? std::nullopt : std::optional(LeftOut{Attachments, attached.error()});
}

GameFile readAllSections(Container container, Damage damage)
{
    SectionReader reader(std::move(container));
    GameFile file = readTown(reader);
    file.leftOut = readRest(reader, file);
    if (file.leftOut && (damage == Damage::Refuse || !reader.holdsPast()))
        throw Unreadable{file.leftOut->cause};
    // A file without an id gets one from its contents, so that it is the same at each load.
    if (TownId& town = file.record.terms.town; !town)
        town = {reflect::hash(reflect::valueOf(reader.only(SectionKind::State, Message{"state"}).packed)) | 1U};
    return file;
}

} // namespace

Result<GameFile> unpackGameFile(Container container, Damage damage)
{
    return catching([&] { return readAllSections(std::move(container), damage); });
}

Result<GameFile> readGameFile(const std::filesystem::path& path, Damage damage)
{
    STEADING_ZONE("read file");
    return naming(path, catching([&] {
                      return readAllSections(containerAt(path, std::numeric_limits<std::size_t>::max()), damage);
                  }));
}

Result<FileSummary> readFileSummary(const std::filesystem::path& path)
{
    return naming(path, catching([&] { return readSummary(SectionReader(containerAt(path, 1))); }));
}

} // namespace steading::history
