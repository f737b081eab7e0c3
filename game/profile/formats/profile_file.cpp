#include "game/profile/formats/profile_file.h"

#include "game/base/limits.h"

#include <boost/pfr/core.hpp>
#include <fmt/format.h>
#include <zstd.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <memory>

namespace steading::profile {
namespace {

/// The fields of profile.h are stored in order, without names: raise the number when one changes. A new field
/// goes at the end of its struct.
constexpr std::string_view signature = "Steading profile ";
constexpr int presentVersion = 2;

/// How many of its fields a struct had in version 1. Reading that leaves the later ones at their defaults.
template <class T>
constexpr std::size_t fieldsInVersion1 = boost::pfr::tuple_size_v<T>;
template <>
constexpr std::size_t fieldsInVersion1<Moment> = 5;
template <>
constexpr std::size_t fieldsInVersion1<Iteration> = 8;
template <>
constexpr std::size_t fieldsInVersion1<Profile> = 12;

/// Of columns, hitches, threads or sites. Such rows take far more memory than their bytes in a file.
template <class Row>
constexpr std::uint64_t mostRichRows = 4096;
template <>
constexpr std::uint64_t mostRichRows<Function> = 65'536;

static_assert(std::endian::native == std::endian::little);

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;
template <class T>
concept Mapping = requires { typename T::mapped_type; };

template <class T>
void write(std::string& bytes, const T& value)
{
    if constexpr (Scalar<T>) {
        const auto raw = std::bit_cast<std::array<char, sizeof(T)>>(value);
        bytes.append(raw.data(), raw.size());
    } else if constexpr (std::ranges::range<T>) {
        write(bytes, std::uint64_t{value.size()});
        for (const auto& element : value) {
            if constexpr (Mapping<T>) {
                write(bytes, element.first);
                write(bytes, element.second);
            } else {
                write(bytes, element);
            }
        }
    } else {
        boost::pfr::for_each_field(value, [&](const auto& field) { write(bytes, field); });
    }
}

/// Containers grow only as their elements are read, so a false length cannot claim memory.
template <class T>
bool read(std::string_view& bytes, int version, T& value)
{
    if constexpr (std::same_as<T, bool>) {
        std::uint8_t byte = 0;
        const bool isSound = read(bytes, version, byte) && byte <= 1;
        value = byte == 1;
        return isSound;
    } else if constexpr (Scalar<T>) {
        if (bytes.size() < sizeof(T)) {
            return false;
        }
        bytes.copy(reinterpret_cast<char*>(&value), sizeof(T));
        bytes.remove_prefix(sizeof(T));
        if constexpr (std::is_floating_point_v<T>) {
            return std::abs(value) < 1e18;
        }
        return true;
    } else if constexpr (std::ranges::range<T>) {
        std::uint64_t count = 0;
        bool isSound =
            read(bytes, version, count) && (Mapping<T> || std::is_trivially_copyable_v<typename T::value_type> ||
                                            count <= mostRichRows<typename T::value_type>);
        for (; isSound && count > 0; --count) {
            if constexpr (Mapping<T>) {
                typename T::key_type key{};
                isSound = read(bytes, version, key) && read(bytes, version, value[key]);
            } else {
                value.push_back({});
                isSound = read(bytes, version, value.back());
            }
        }
        return isSound;
    } else {
        bool isSound = true;
        boost::pfr::for_each_field(value, [&](auto& field, std::size_t index) {
            isSound = isSound && ((version == 1 && index >= fieldsInVersion1<T>) || read(bytes, version, field));
        });
        return isSound;
    }
}

bool isConsistent(const Profile& profile)
{
    const auto isTime = [](std::int64_t count) { return count >= 0 && count < std::int64_t{1} << 56U; };
    const auto isSoundZone = [&](const ZoneRun& zone) {
        return zone.site < profile.sites.size() && isTime(zone.startNs);
    };
    const auto isSoundIteration = [&](const Iteration& iteration) {
        return iteration.thread < profile.threads.size() && isTime(iteration.startNs) && isTime(iteration.endNs) &&
               isTime(iteration.moment.firstTick) && isTime(static_cast<std::int64_t>(iteration.firstZone));
    };
    const auto isSoundHitch = [&](const Hitch& hitch) {
        return hitch.kind <= IterationKind::Task && isSoundIteration(hitch.iteration) &&
               std::ranges::all_of(hitch.zones, isSoundZone);
    };
    const auto isSoundTrack = [&](IterationKind kind) {
        const Track& track = profile.track(kind);
        const auto isFull = [&](const auto& column) { return column.values.size() == track.iterations.size(); };
        const auto isSoundMonth = [&](const auto& month) {
            return month.second.phasesUs.size() <= track.phases.size();
        };
        return std::ranges::all_of(track.iterations, isSoundIteration) &&
               std::ranges::is_sorted(track.iterations, {}, &Iteration::endNs) &&
               std::ranges::all_of(track.phases, isFull) && std::ranges::all_of(track.gpuPhases, isFull) &&
               std::ranges::all_of(track.counters, isFull) && std::ranges::all_of(track.months, isSoundMonth);
    };
    const auto isSoundCost = [&](const Cost& cost) {
        return cost.counts.size() <= mostRichRows<Cost> && std::ranges::all_of(cost.counts, [](const auto& count) {
                   return count.second >= 0 && count.second < std::int64_t{1} << 50U;
               });
    };
    const auto isSoundEntity = [&](const EntityCost& entity) {
        return isSoundCost(entity.cost) && isTime(entity.tick) &&
               std::ranges::all_of(entity.calls, isSoundCost, &ZoneCall::cost);
    };
    const auto isSoundExplanation = [&](const Explanation& one) {
        return isConsistent(one.stacks) && !one.runs.empty() && isTime(one.subject.firstTick) &&
               isTime(one.subject.ticks) && std::ranges::all_of(one.entities, isSoundEntity) &&
               std::ranges::all_of(one.jobs, isSoundCost) && std::ranges::all_of(one.kinds, isSoundCost) &&
               std::ranges::all_of(one.phases, isSoundCost);
    };
    return std::ranges::all_of(profile.explanations, isSoundExplanation) &&
           std::ranges::all_of(profile.zones, isSoundZone) && std::ranges::all_of(profile.hitches, isSoundHitch) &&
           std::ranges::all_of(iterationKinds, isSoundTrack);
}

/// Grows the output as it comes, for the same reason as `read`.
Result<std::string> decompress(std::string_view frame)
{
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_inBuffer input{frame.data(), frame.size(), 0};
    std::string plain;
    std::string piece(ZSTD_DStreamOutSize(), '\0');
    while (plain.size() < limits::unpackedBytes) {
        ZSTD_outBuffer output{piece.data(), piece.size(), 0};
        const std::size_t remaining = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_isError(remaining) != 0) {
            return Error{"the profile is damaged (%1)", ZSTD_getErrorName(remaining)};
        }
        plain.append(piece, 0, output.pos);
        if (remaining == 0) {
            return plain;
        }
        if (input.pos == input.size && output.pos < output.size) {
            return Error{"the profile is cut short"};
        }
    }
    return Error{"the profile unpacks to more than the limit of %1 MiB", limits::unpackedBytes / limits::mebibyte};
}

} // namespace

std::string encodeProfile(const Profile& profile)
{
    std::string plain;
    write(plain, profile);
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string frame(ZSTD_compressBound(plain.size()), '\0');
    frame.resize(ZSTD_compress2(context.get(), frame.data(), frame.size(), plain.data(), plain.size()));
    return fmt::format("{}{}\n{}", signature, presentVersion, frame);
}

Result<Profile> decodeProfile(std::string_view bytes)
{
    if (!bytes.starts_with(signature)) {
        return Error{"not a Steading profile"};
    }
    bytes.remove_prefix(signature.size());
    const int version = bytes.size() >= 2 && bytes[1] == '\n' ? bytes[0] - '0' : 0;
    if (version < 1 || version > presentVersion) {
        return Error{"the profile was written by another version of Steading"};
    }
    const Result<std::string> plain = decompress(bytes.substr(2));
    if (!plain) {
        return plain.error();
    }
    std::string_view rest = *plain;
    Profile profile;
    if (!read(rest, version, profile) || !rest.empty() || !isConsistent(profile)) {
        return Error{"the profile is damaged (its tables do not agree)"};
    }
    return profile;
}

} // namespace steading::profile
