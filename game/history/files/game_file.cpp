#include "game/history/files/game_file.h"

#include "game/base/atomic_write.h"
#include "game/history/files/compression.h"
#include "game/history/files/migrations.h"
#include "game/history/state_reader.h"
#include "game/profile/zone.h"
#include "game/reflect/soundness.h"
#include "game/reflect/type_of.h"

#include <fmt/format.h>

#include <algorithm>

namespace steading::history {

/// What `Rules` is made from.
struct StoredRules {
    std::vector<RuleText> sources;
    Ground ground;
};
STEADING_DESCRIBE(StoredRules, sources, ground);

namespace {

Section sectionOf(SectionKind kind, reflect::Value value)
{
    return {kind, compress(reflect::encode(value))};
}

FileSummary summaryOf(const GameFile& file)
{
    const State& state = file.state;
    return {state.names.empty() ? "" : state.names.front(), state.tick,
            static_cast<std::int64_t>(state.citizens.size()), file.thumbnail, file.record.terms};
}

Container containerOf(const GameFile& file)
{
    using reflect::valueOf;
    std::vector<Place> places;
    places.reserve(file.keyframes.size());
    for (const Keyframe& keyframe : file.keyframes)
        places.push_back(keyframe.place);

    Container container{{formatVersion, file.record.simulation, file.kind, buildName()}, {}};
    std::vector<Section>& sections = container.sections;
    sections.push_back(sectionOf(SectionKind::Summary, valueOf(summaryOf(file))));
    sections.push_back(sectionOf(SectionKind::Rules, valueOf(StoredRules{file.rules->sources, file.rules->ground})));
    sections.push_back(sectionOf(SectionKind::State, stateValue(file.state)));
    sections.push_back(sectionOf(SectionKind::Record, valueOf(file.record)));
    sections.push_back(sectionOf(SectionKind::KeyframeIndex, valueOf(places)));
    for (const Keyframe& keyframe : file.keyframes)
        sections.push_back({SectionKind::Keyframe, keyframe.pack()});
    if (!file.profile.empty())
        sections.push_back(sectionOf(SectionKind::Profile, valueOf(file.profile)));
    if (!file.report.empty())
        sections.push_back(sectionOf(SectionKind::Report, valueOf(file.report)));
    return container;
}

/// Unwinds the reading of a file to `naming`, which spares each of its many steps a test of the one before.
struct Unreadable {
    std::string cause;
};

template <class T>
void require(const Result<T>& result, std::string_view part)
{
    if (!result)
        throw Unreadable{fmt::format("its {} cannot be used: {}", part, result.error().message)};
}

template <class Read>
auto naming(const std::filesystem::path& path, const Read& read) -> Result<decltype(read())>
{
    try {
        return read();
    } catch (const Unreadable& failure) {
        return Error{fmt::format("{}: {}", path.string(), failure.cause)};
    } catch (const std::bad_alloc&) {
        return Error{fmt::format("{}: there is not enough memory to read it", path.string())};
    }
}

class SectionReader {
public:
    SectionReader(const std::filesystem::path& path, std::size_t mostSections)
    {
        auto container = readContainer(path, mostSections);
        if (!container)
            throw Unreadable{container.error().message};
        m_container = std::move(*container);
        if (header().format > formatVersion)
            throw Unreadable{
                fmt::format("it was written by a newer Steading ({}, format {}); this one reads up to format {}",
                            header().build, header().format, formatVersion)};
    }

    const FileHeader& header() const { return m_container.header; }

    std::vector<Section*> all(SectionKind kind)
    {
        std::vector<Section*> found;
        for (Section& section : m_container.sections)
            if (section.kind == kind)
                found.push_back(&section);
        return found;
    }

    void decode(const Section& section, reflect::Target target, std::string_view part) const
    {
        const auto bytes = decompress(section.packed);
        require(bytes, part);
        require(reflect::decode(*bytes, target, migrationFrom(header().format)), part);
    }

    void decode(SectionKind kind, reflect::Target target, std::string_view part)
    {
        const std::vector<Section*> found = all(kind);
        if (found.size() != 1)
            throw Unreadable{fmt::format("it does not hold exactly one section for its {}", part)};
        decode(*found.front(), target, part);
    }

private:
    Container m_container;
};

FileSummary readSummary(SectionReader& reader)
{
    FileSummary summary;
    reader.decode(SectionKind::Summary, reflect::targetOf(summary), "summary");
    return summary;
}

std::shared_ptr<const Rules> readRules(SectionReader& reader)
{
    StoredRules stored;
    reader.decode(SectionKind::Rules, reflect::targetOf(stored), "rules");
    require(checkGround(stored.ground), "ground");
    auto rules = parseRules(std::move(stored.sources));
    require(rules, "rules");
    rules->ground = std::move(stored.ground);
    return std::make_shared<const Rules>(std::move(*rules));
}

Record readRecord(SectionReader& reader, const GameFile& file)
{
    Record record;
    reader.decode(SectionKind::Record, reflect::targetOf(record), "history");
    // Ids in the log are of other ticks, so only its kinds can be checked.
    const StateReader words(*file.rules, file.state);
    require(reflect::checkSoundness(reflect::valueOf(record), {{}, words.vocabulary().kinds}), "history");
    require(checkRecord(record), "history");
    if (record.playhead.tick != file.state.tick)
        throw Unreadable{"its state and its history are of different ticks"};
    return record;
}

/// Keyframes stay packed until a seek needs them, unless they must be migrated.
Keyframe readKeyframe(SectionReader& reader, Section& section, const Place& place, const Rules& rules)
{
    if (reader.header().format == formatVersion)
        return {place, nullptr, std::make_shared<const Bytes>(std::move(section.packed))};
    const auto state = std::make_shared<State>();
    reader.decode(section, stateTarget(*state), "keyframes");
    require(checkUntrusted(rules, *state), "keyframes");
    return {place, state, nullptr};
}

std::vector<Keyframe> readKeyframes(SectionReader& reader, const GameFile& file)
{
    std::vector<Place> places;
    reader.decode(SectionKind::KeyframeIndex, reflect::targetOf(places), "keyframes");
    const std::vector<Section*> sections = reader.all(SectionKind::Keyframe);
    const Position first{file.record.first, 0};
    const bool reachesFirst = places.empty() ? file.record.playhead == first : places.front() == Place{first, 0};
    if (sections.size() != places.size() || !reachesFirst || !std::ranges::is_sorted(places))
        throw Unreadable{"its keyframes do not match its history"};

    std::vector<Keyframe> keyframes;
    keyframes.reserve(places.size());
    for (std::size_t index = 0; index < places.size(); ++index)
        keyframes.push_back(readKeyframe(reader, *sections[index], places[index], *file.rules));
    // A seek falls back from any other that proves unusable.
    if (!keyframes.empty())
        require(keyframes.front().unpack(*file.rules), "first keyframe");
    return keyframes;
}

} // namespace

Excerpt GameFile::wholeBranch() const
{
    const Keyframe start =
        keyframes.empty() ? Keyframe{{record.playhead, 0}, std::make_shared<State>(state), nullptr} : keyframes.front();
    return {rules, start, branch().orders, branch().end};
}

Bytes packGameFile(const GameFile& file)
{
    return packContainer(containerOf(file));
}

Result<> writeGameFile(const std::filesystem::path& path, const GameFile& file)
{
    STEADING_ZONE("write file");
    return writeAtomically(path, packGameFile(file));
}

Result<GameFile> readGameFile(const std::filesystem::path& path)
{
    STEADING_ZONE("read file");
    return naming(path, [&] {
        SectionReader reader(path, std::numeric_limits<std::size_t>::max());
        GameFile file{reader.header().kind, reader.header().build, readSummary(reader).thumbnail, readRules(reader)};
        reader.decode(SectionKind::State, stateTarget(file.state), "state");
        require(checkUntrusted(*file.rules, file.state), "state");
        if (file.state.groundDigest != digestOf(file.rules->ground))
            throw Unreadable{"its state belongs to another ground"};
        file.record = readRecord(reader, file);
        file.keyframes = readKeyframes(reader, file);
        if (!reader.all(SectionKind::Profile).empty())
            reader.decode(SectionKind::Profile, reflect::targetOf(file.profile), "profile");
        if (!reader.all(SectionKind::Report).empty())
            reader.decode(SectionKind::Report, reflect::targetOf(file.report), "report");
        return file;
    });
}

Result<FileSummary> readFileSummary(const std::filesystem::path& path)
{
    return naming(path, [&] {
        SectionReader reader(path, 1);
        return readSummary(reader);
    });
}

std::string buildName()
{
    return "Steading " STEADING_VERSION;
}

} // namespace steading::history
