#include "game/history/files/compression.h"
#include "game/history/files/sections.h"
#include "game/history/state_reader.h"
#include "game/migrations/file_migrations.h"
#include "game/platform/atomic_write.h"
#include "game/profile/zone.h"
#include "game/reflect/encoding/codec.h"
#include "game/reflect/type_of.h"

#include <map>

namespace steading::history {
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

/// Lists keyframes so that each follows what it rests on.
class KeyframeWriter {
public:
    void add(const Keyframe& keyframe)
    {
        // Lasting keyframes, and any that have a base, are already packed in their final form.
        const bool ready = keyframe.packed && (keyframe.lasts() || keyframe.packed->base);
        const std::shared_ptr<const PackedState> packed = ready ? keyframe.packed : keyframe.pack(m_base);
        IndexEntry& entry = m_index[indexOfPacked(packed)];
        entry = {keyframe.place, keyframe.epoch, keyframe.retention, entry.format, entry.base, false};
        if (keyframe.isBase())
            m_base = packed;
    }

    void appendTo(std::vector<Section>& sections) const
    {
        sections.push_back(sectionOf(SectionKind::KeyframeIndex, reflect::valueOf(m_index)));
        for (const auto& packed : m_packed)
            sections.push_back({SectionKind::Keyframe, packed->bytes});
    }

private:
    std::uint32_t indexOfPacked(const std::shared_ptr<const PackedState>& packed)
    {
        if (const auto known = m_indexes.find(packed.get()); known != m_indexes.end())
            return known->second;
        const auto base = packed->base ? std::optional(indexOfPacked(packed->base)) : std::nullopt;
        m_index.push_back({.format = packed->format, .base = base, .onlyABase = true});
        m_packed.push_back(packed);
        return m_indexes[packed.get()] = static_cast<std::uint32_t>(m_index.size() - 1);
    }

    std::vector<IndexEntry> m_index;
    std::vector<std::shared_ptr<const PackedState>> m_packed;
    std::map<const PackedState*, std::uint32_t> m_indexes;
    std::shared_ptr<const PackedState> m_base;
};

/// The town comes first, so that a file that is cut short may still give it.
Container containerOf(const GameFile& file)
{
    using reflect::valueOf;
    Container container{{migrations::formatVersion, simulationVersion, file.kind, buildName()}, {}};
    std::vector<Section>& sections = container.sections;
    sections.push_back(sectionOf(SectionKind::Summary, valueOf(summaryOf(file))));
    sections.push_back(sectionOf(SectionKind::Rules, valueOf(StoredRules{file.rules->sources, file.rules->ground})));
    sections.push_back(sectionOf(SectionKind::State, stateValue(file.state)));
    sections.push_back(sectionOf(SectionKind::Record, valueOf(file.record)));
    sections.push_back(sectionOf(SectionKind::Branches, valueOf(file.tree)));
    KeyframeWriter keyframes;
    for (const Keyframe& keyframe : file.keyframes)
        keyframes.add(keyframe);
    keyframes.appendTo(sections);
    if (!file.profile.empty())
        sections.push_back(sectionOf(SectionKind::Profile, valueOf(file.profile)));
    if (!file.report.empty())
        sections.push_back(sectionOf(SectionKind::Report, valueOf(file.report)));
    return container;
}

Result<Bytes> packLoadable(const GameFile& file)
{
    Container container = containerOf(file);
    Bytes bytes = packContainer(container);
    if (const auto fits = checkSize(bytes.size(), container.sections.size()); !fits)
        return fits.error();
    if (const auto read = unpackGameFile(std::move(container), Damage::Refuse); !read)
        return read.error();
    return bytes;
}

std::optional<GameFile> atLastSoundKeyframe(const GameFile& file)
{
    const Branch branch = file.branch();
    for (auto keyframe = file.keyframes.rbegin(); keyframe != file.keyframes.rend(); ++keyframe) {
        if (keyframe->place.position >= file.record.playhead || !branch.passesThrough(keyframe->place))
            continue;
        if (auto state = keyframe->unpack(*file.rules); state && checkUntrusted(*file.rules, *state)) {
            GameFile earlier = file;
            earlier.state = *std::move(state);
            earlier.record.playhead = keyframe->place.position;
            return earlier;
        }
    }
    return std::nullopt;
}

} // namespace

Bytes packGameFile(const GameFile& file)
{
    return packContainer(containerOf(file));
}

Result<GameFile> packedAndUnpacked(const GameFile& file)
{
    return unpackGameFile(containerOf(file), Damage::Refuse);
}

Result<> writeGameFile(const std::filesystem::path& path, const GameFile& file)
{
    STEADING_ZONE("write file");
    Result<Bytes> bytes = packLoadable(file);
    if (!bytes && !checkUntrusted(*file.rules, file.state))
        if (const auto earlier = atLastSoundKeyframe(file))
            bytes = packLoadable(*earlier);
    if (!bytes)
        return Error{"%1: it was not written, since it could not be loaded again: %2", path.string(), bytes.error()};
    return writeAtomically(path, *bytes);
}

} // namespace steading::history
