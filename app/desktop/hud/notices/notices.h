// What the player is told over the view: passing notices that jump to their place, and the forecast's warnings, which
// stay while they hold.
#pragma once

#include "panels/dock/plate.h"

#include <QCoreApplication>

class QVBoxLayout;

namespace steading::desktop {

class Notice;

/// Notices of one kind replace each other and count up, so a large town does not bury the screen.
class Notices : public Panel {
    Q_DECLARE_TR_FUNCTIONS(Notices)

public:
    explicit Notices(PanelContext& context);

    void setMostShown(int count);

private:
    bool event(QEvent* event) override;
    void present(const protocol::Frame& frame) override;
    void receive(const protocol::Notification& message) override;
    void announce(const protocol::UndoAnswer& answer);
    void announce(const protocol::SeekFellShort& seek);
    void announce(const protocol::EventRow& row);
    void announceOpened(const Event& event);
    void warn(const protocol::ForecastAnswer& forecast);
    void forgetForecast();
    void dropWhatHasNotHappened(const protocol::Frame& frame);
    Notice& add(const QString& kind, const QIcon& icon, const QString& text, Tone tone);
    [[nodiscard]] Notice* find(const QString& kind) const;
    [[nodiscard]] Notice& noticeAt(int place) const;
    void showIfTownDied(const protocol::Frame& frame);
    void askAboutNewcomers(int waiting);
    void trim();
    void fit();

    QVBoxLayout* m_column;
    int m_mostShown = 5;
    Tick m_tick{}; // Of the last frame, as is the next.
    std::uint32_t m_branch = 0;
    std::vector<BuildingKind> m_opened; // That the present notice of them names.
    std::optional<Tick> m_forecastFrom; // Of the forecast that last warned.
    QStringList m_warnedOf;             // So that a notice that was closed comes back only with something new.
};

} // namespace steading::desktop
