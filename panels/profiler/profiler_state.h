// What the profiler's docks share: which profile they show, the stretch of it in view, what is picked there, and
// the budget.
#pragma once

#include "game/profile/analysis/budget.h"
#include "game/profile/analysis/measure.h"
#include "game/profile/recording.h"

#include <QObject>

#include <memory>
#include <optional>

namespace steading {

class TimeRange;
struct TickSpan;

/// A stretch of wall time since the recording began. Graphs count it in seconds.
struct WallSpan {
    std::int64_t fromNs = 0;
    std::int64_t toNs = 0;

    [[nodiscard]] static WallSpan ofSeconds(double from, double to);
    [[nodiscard]] double fromSeconds() const { return static_cast<double>(fromNs) / 1e9; }
    [[nodiscard]] double toSeconds() const { return static_cast<double>(toNs) / 1e9; }
    [[nodiscard]] profile::IterationRange iterationsOf(const profile::Track& track) const;
    bool operator==(const WallSpan&) const = default;
};

class ProfilerState : public QObject {
    Q_OBJECT

public:
    /// A range of wall time selects the ticks that it ran in `ticks`, and the other way round.
    ProfilerState(std::shared_ptr<profile::Recording> recording, TimeRange& ticks);

    /// Calls `reader` with the profile on show. The game's threads may wait meanwhile, so it should only copy.
    template <class Reader>
    auto read(const Reader& reader) const
    {
        return m_opened ? reader(*m_opened) : m_recording->read(reader);
    }
    [[nodiscard]] const profile::Recording& recording() const { return *m_recording; }

    /// Shows a profile from a file in place of the live one, whole, with its worst hitch picked.
    void open(const QString& name, profile::Profile opened);
    /// Empty while the live profile is on show.
    [[nodiscard]] const QString& openedName() const { return m_openedName; }

    [[nodiscard]] WallSpan view() const;
    [[nodiscard]] bool frozen() const { return m_frozenView.has_value(); }
    void freeze();
    /// Follows the live profile again, with nothing picked.
    void goLive();
    /// A live view takes only the new length.
    void moveView(WallSpan span);

    /// At most one of these two is set. Picking either freezes the view.
    [[nodiscard]] const std::optional<WallSpan>& range() const { return m_range; }
    [[nodiscard]] const std::optional<profile::Hitch>& picked() const { return m_picked; }
    [[nodiscard]] std::optional<TickSpan> rangeTicks() const;
    /// A copy of the selected range, or else of all that is on show.
    [[nodiscard]] profile::Profile copyOfRange() const;
    void selectRange(WallSpan span);
    /// Picks the longest iteration in a span, from the kinds given.
    void pickWorst(WallSpan span, std::initializer_list<profile::IterationKind> kinds);
    /// Picks the iteration in a span that has the most of a count.
    void pickMost(WallSpan span, profile::IterationKind kind, const profile::Measure& count);
    void pick(profile::Hitch iteration);

    /// What Run again would repeat: the picked iteration, or else the selected ticks.
    [[nodiscard]] std::optional<profile::RerunSubject> chosenSubject() const;
    /// Into the profile on show.
    void keepExplanation(profile::Explanation explanation);

    void setThresholds(const profile::HitchThresholds& thresholds);
    [[nodiscard]] const profile::Budget& budget() const { return m_budget; }
    void setBudget(profile::Budget budget);

signals:
    void changed();
    void explained(const steading::profile::RerunSubject& subject);

private:
    void followTicks();
    void bringIntoView(WallSpan span);
    void clearTicks();

    std::shared_ptr<profile::Recording> m_recording;
    TimeRange& m_ticks;
    bool m_settingTicks = false;
    std::unique_ptr<profile::Profile> m_opened;
    QString m_openedName;

    std::int64_t m_liveLengthNs = 10'000'000'000;
    std::optional<WallSpan> m_frozenView;
    std::optional<WallSpan> m_range;
    std::optional<profile::Hitch> m_picked;
    profile::Budget m_budget;
};

} // namespace steading
